package dev.tenon.engine.model.evaluate;

import dev.tenon.api.Limits;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.TextCursor;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SchemaGraph;
import jakarta.json.JsonValue;
import java.util.List;

/** Judges instances against one loaded schema, in one pass. */
public final class Evaluator {
  private final CheckNode[] nodes;
  private final CheckNode root;
  private final int maxErrors;

  public Evaluator(SchemaGraph graph, Limits limits, Budget budget) {
    this.nodes = new NodeCompiler(graph, budget).compile();
    this.root = nodes[graph.root().id()];
    this.maxErrors = limits.errors();
  }

  /** Whether making one may take from the budget, as it does where subschemas are combined. */
  public static boolean spendsOn(SchemaGraph graph) {
    for (Schema schema : graph.schemas()) {
      List<Schema> parts = schema.keywords().inPlace();
      if (!parts.isEmpty()
          && (schema.keywords().constrains()
              || parts.size() > 2
              || (parts.size() == 2 && takesObjects(parts.get(0)) && takesObjects(parts.get(1))))) {
        return true;
      }
    }
    return false;
  }

  private static boolean takesObjects(Schema schema) {
    return schema.keywords().types().has(Kind.OBJECT);
  }

  Schema schema() {
    return root.schema;
  }

  int maxErrors() {
    return maxErrors;
  }

  /** Those branches of a union that neither the value's kind nor a tag rules out. */
  List<Schema> possibleBranches(
      Schema owner, List<Schema> branches, JsonValue value, Budget budget) {
    Kind kind = Kind.of(value);
    for (Check check : nodes[owner.id()].checks(kind)) {
      if (check instanceof UnionCheck union && union.isTagged(branches)) {
        return union.tags().get(0).possible(value.asJsonObject()).stream()
            .map(node -> node.schema)
            .toList();
      }
    }
    budget.spend(branches.size());
    return branches.stream().filter(branch -> !nodes[branch.id()].refuses(kind)).toList();
  }

  public boolean accepts(JsonValue instance, Budget budget) {
    return accepts(root.schema, instance, budget);
  }

  /** Judges a value by any subschema of the graph. */
  public boolean accepts(Schema subschema, JsonValue value, Budget budget) {
    CheckNode node = nodes[subschema.id()];
    return new Evaluation(node, 0, false, budget).test(node, value, null);
  }

  public Verdict check(JsonValue instance, boolean revealKeys, Budget budget) {
    Evaluation run = new Evaluation(root, maxErrors, revealKeys, budget);
    return run.test(root, instance, null) ? Verdict.Accepted.PLAIN : run.faults().rejection();
  }

  /** Judges JSON text as it is read, holding only the values that need more than one look. */
  public Verdict check(JsonReader reader, byte[] json, boolean revealKeys, Budget budget) {
    Evaluation run = new Evaluation(root, maxErrors, revealKeys, budget);
    try (TextCursor cursor = reader.open(json)) {
      boolean valid = root.test(cursor, run, null);
      cursor.end();
      return valid ? Verdict.Accepted.PLAIN : run.faults().rejection();
    }
  }

  /** The errors of an instance, each with its exact place. */
  public List<PlacedError> explain(JsonValue instance, Budget budget) {
    Evaluation run = new Evaluation(root, maxErrors, true, budget);
    run.test(root, instance, null);
    return run.faults().findings();
  }
}

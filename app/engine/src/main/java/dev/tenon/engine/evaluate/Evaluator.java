package dev.tenon.engine.evaluate;

import dev.tenon.api.Limits;
import dev.tenon.api.Verdict;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.JsonReader;
import dev.tenon.engine.json.TextCursor;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.SchemaGraph;
import jakarta.json.JsonValue;
import java.util.List;

/**
 * Judges instances against one loaded schema. A first pass gives the verdict and keeps no account
 * of where it is. Only a rejection runs the same checks again to collect its errors.
 */
public final class Evaluator {
  private final Node[] nodes;
  private final Node root;
  private final int maxErrors;

  public Evaluator(SchemaGraph graph, Limits limits, Budget budget) {
    this.nodes = new NodeCompiler(graph, budget).compile();
    this.root = nodes[graph.root().id()];
    this.maxErrors = limits.errors();
  }

  public boolean accepts(JsonValue instance, Budget budget) {
    return accepts(root.schema, instance, budget);
  }

  /** Judges a value by any subschema of the graph. */
  public boolean accepts(Schema subschema, JsonValue value, Budget budget) {
    return new Run(budget, null).test(nodes[subschema.id()], value, null);
  }

  public Verdict check(JsonValue instance, boolean revealKeys, Budget budget) {
    if (accepts(instance, budget)) {
      return Verdict.Accepted.PLAIN;
    }
    Findings findings = new Findings(root, maxErrors, revealKeys, budget);
    new Run(budget, findings).test(root, instance, null);
    return findings.rejection();
  }

  /** Judges JSON text as it is read, holding only the values that need more than one look. */
  public Verdict check(JsonReader reader, byte[] json, boolean revealKeys, Budget budget) {
    try (TextCursor cursor = reader.open(json)) {
      if (root.test(cursor, new Run(budget, null), null)) {
        cursor.end();
        return Verdict.Accepted.PLAIN;
      }
    }
    Findings findings = new Findings(root, maxErrors, revealKeys, budget);
    try (TextCursor cursor = reader.open(json)) {
      root.test(cursor, new Run(budget, findings), null);
      cursor.end();
    }
    return findings.rejection();
  }

  /** The errors of an instance that is known to be invalid, each with its exact place. */
  public List<Finding> explain(JsonValue instance, Budget budget) {
    Findings findings = new Findings(root, maxErrors, true, budget);
    new Run(budget, findings).test(root, instance, null);
    return findings.list();
  }
}

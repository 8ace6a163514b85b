package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Keywords.ArrayRules;
import dev.tenon.engine.model.schema.Keywords.Logic;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SchemaGraph;
import dev.tenon.engine.model.schema.SizeRange;
import jakarta.json.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Does all the work on a keyword that needs no instance: chooses each node's checks by kind. */
final class NodeCompiler {
  /** A node with at most this many checks lends them to those that refer to it, saving a call. */
  private static final int MAX_INLINED = 8;

  private final SchemaGraph graph;
  private final Budget budget;
  private final CheckNode[] nodes;
  private final List<MembersCheck> unlinked = new ArrayList<>();

  NodeCompiler(SchemaGraph graph, Budget budget) {
    this.graph = graph;
    this.budget = budget;
    this.nodes = new CheckNode[graph.schemas().size()];
  }

  CheckNode[] compile() {
    graph.schemas().forEach(schema -> nodes[schema.id()] = new CheckNode(schema));
    for (Schema schema : graph.schemas()) {
      List<Check> wrongType = List.of(FailingCheck.ofType(schema));
      for (Kind kind : Kind.values()) {
        node(schema)
            .define(kind, schema.keywords().types().has(kind) ? checks(schema, kind) : wrongType);
      }
    }
    unlinked.forEach(MembersCheck::link);
    return nodes;
  }

  CheckNode node(Schema schema) {
    return nodes[schema.id()];
  }

  @Nullable CheckNode optional(@Nullable Schema schema) {
    return schema == null ? null : node(schema);
  }

  private List<Check> checks(Schema schema, Kind kind) {
    Keywords keywords = schema.keywords();
    List<Check> checks = new ArrayList<>();
    if (keywords.constant() != null) {
      checks.add(LiteralCheck.of(schema, "const", List.of(keywords.constant()), kind));
    }
    if (keywords.choices() != null) {
      checks.add(LiteralCheck.of(schema, "enum", keywords.choices(), kind));
    }
    switch (kind) {
      case OBJECT -> addObjectChecks(schema, checks);
      case ARRAY -> addArrayChecks(schema, checks);
      case STRING -> checks.addAll(StringChecks.of(schema));
      case NUMBER -> checks.addAll(NumberChecks.of(schema));
      case BOOLEAN, NULL -> {}
    }
    addLogic(schema, kind, checks);
    for (Check check : checks) {
      if (check instanceof FailingCheck) {
        return List.of(check);
      }
    }
    if (checks.size() > 1) {
      // By identity: comparing two checks by content could take as long as a whole enum is.
      Set<Check> seen = Collections.newSetFromMap(new IdentityHashMap<>());
      checks.removeIf(check -> !seen.add(check));
    }
    List<Check> own =
        kind == Kind.OBJECT && checks.size() > KeyFilter.FEW
            ? List.of(PartsCheck.of(checks, budget))
            : checks;
    Schema rest =
        kind == Kind.OBJECT ? keywords.objects().unevaluated() : keywords.arrays().unevaluated();
    return kind.isContainer() && rest != null
        ? List.of(new UnevaluatedCheck(node(schema), own, node(rest)))
        : own;
  }

  private void addObjectChecks(Schema schema, List<Check> checks) {
    if (!schema.keywords().objects().isEmpty()) {
      MembersCheck members = new MembersCheck(schema, this);
      unlinked.add(members);
      checks.add(members);
    }
    for (Keywords.DependentSchema dependent : schema.keywords().logic().dependents()) {
      CheckNode node = node(dependent.schema());
      checks.add(
          (value, run, evaluated) -> {
            JsonObject object = value.value().asJsonObject();
            return !object.containsKey(dependent.trigger()) || run.test(node, object, evaluated);
          });
    }
  }

  private void addArrayChecks(Schema schema, List<Check> checks) {
    ArrayRules rules = schema.keywords().arrays();
    if (!rules.prefix().isEmpty() || rules.rest() != null || !rules.size().equals(SizeRange.ANY)) {
      checks.add(new ItemsCheck(schema, this));
    }
    if (rules.unique()) {
      checks.add(new UniqueItemsCheck(schema));
    }
    if (rules.contains() != null) {
      checks.add(ContainsCheck.of(schema, rules.contains(), node(rules.contains().schema())));
    }
  }

  private void addLogic(Schema schema, Kind kind, List<Check> checks) {
    Logic logic = schema.keywords().logic();
    logic.conjuncts().forEach(each -> include(node(each), kind, checks));
    addUnion(schema, "anyOf", logic.anyOf(), kind, checks);
    addUnion(schema, "oneOf", logic.oneOf(), kind, checks);
    CheckNode barred = optional(logic.not());
    if (barred != null && !barred.refuses(kind)) {
      checks.add(new NotCheck(schema, barred));
    }
    CheckNode condition = optional(logic.condition());
    if (condition != null) {
      checks.add(
          new ConditionalCheck(condition, optional(logic.then()), optional(logic.otherwise())));
    }
  }

  private static void include(CheckNode other, Kind kind, List<Check> checks) {
    List<Check> theirs = other.checks(kind);
    if (theirs.size() <= MAX_INLINED) {
      checks.addAll(theirs);
    } else {
      checks.add(other::test);
    }
  }

  private void addUnion(
      Schema schema, String keyword, List<Schema> branches, Kind kind, List<Check> checks) {
    if (branches.isEmpty()) {
      return;
    }
    List<CheckNode> candidates =
        branches.stream().map(this::node).filter(node -> !node.refuses(kind)).toList();
    if (candidates.isEmpty()) {
      checks.add(new FailingCheck(UnionErrors.mismatch(schema, keyword, branches)));
    } else if (candidates.size() == 1) {
      include(candidates.get(0), kind, checks);
    } else {
      List<Discriminator> tags =
          kind == Kind.OBJECT ? Discriminator.of(candidates, budget) : List.of();
      checks.add(
          new UnionCheck(
              keyword.equals("oneOf"),
              new UnionErrors(schema, keyword, branches, tags),
              candidates,
              tags,
              candidates.size() > KeyFilter.FEW && kind != Kind.ARRAY
                  ? new KeyFilter<>(candidates, branch -> branch.signs(kind), budget)
                  : null,
              kind == Kind.OBJECT ? FirstMemberDispatch.of(candidates, tags, budget) : null));
    }
  }
}

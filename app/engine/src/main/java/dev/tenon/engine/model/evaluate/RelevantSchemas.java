package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The subschemas that speak of one object or array of a valid instance. */
final class RelevantSchemas {
  /** How far a subschema concerns the value, from least to most. */
  enum Relevance {
    /** It is in a union's branch that the value fails, which a vendor's schema may have merged. */
    OTHER_BRANCH,
    /** It is in a condition, or in what depends on one that is not met. */
    CONDITIONAL,
    HOLDS;

    Relevance atMost(Relevance other) {
      return compareTo(other) <= 0 ? this : other;
    }

    Relevance onlyIf(boolean met) {
      return met ? this : atMost(CONDITIONAL);
    }
  }

  private final Evaluator evaluator;
  private final JsonValue value;
  private final Budget budget;
  final Map<Schema, Relevance> all = new LinkedHashMap<>(4);

  RelevantSchemas(Evaluator evaluator, JsonValue value, Budget budget) {
    this.evaluator = evaluator;
    this.value = value;
    this.budget = budget;
  }

  /** Adds a schema, and all that it applies to the same value. */
  void add(@Nullable Schema schema, Relevance relevance) {
    Relevance before = all.get(schema);
    if (schema == null || (before != null && before.compareTo(relevance) >= 0)) {
      return;
    }
    budget.spend(2);
    all.put(schema, relevance);
    Keywords.Logic logic = schema.keywords().logic();
    if (logic.isEmpty()) {
      return;
    }
    logic.conjuncts().forEach(each -> add(each, relevance));
    addUnion(schema, logic.anyOf(), relevance);
    addUnion(schema, logic.oneOf(), relevance);
    Schema condition = logic.condition();
    if (condition != null) {
      boolean met = relevance == Relevance.HOLDS && evaluator.accepts(condition, value, budget);
      add(condition, relevance.onlyIf(false));
      add(logic.then(), relevance.onlyIf(met));
      add(logic.otherwise(), relevance.onlyIf(!met));
    }
    for (Keywords.DependentSchema each : logic.dependents()) {
      add(
          each.schema(),
          relevance.onlyIf(
              value instanceof JsonObject object && object.containsKey(each.trigger())));
    }
  }

  private void addUnion(Schema owner, List<Schema> branches, Relevance relevance) {
    if (branches.isEmpty()) {
      return;
    }
    List<Schema> possible = evaluator.possibleBranches(owner, branches, value, budget);
    if (relevance != Relevance.HOLDS || possible.size() == 1) {
      possible.forEach(branch -> add(branch, relevance));
      return;
    }
    possible.forEach(branch -> add(branch, Relevance.OTHER_BRANCH));
    List<Schema> taken =
        possible.stream().filter(branch -> evaluator.accepts(branch, value, budget)).toList();
    // A branch that takes any object or array leaves the others nothing to say.
    Relevance ofTaken = relevance.onlyIf(taken.stream().allMatch(this::describesParts));
    taken.forEach(branch -> add(branch, ofTaken));
  }

  private boolean describesParts(Schema branch) {
    return branch.inPlaceClosure().stream()
        .map(Schema::keywords)
        .anyMatch(
            keywords ->
                Kind.of(value) == Kind.OBJECT
                    ? !keywords.objects().properties().isEmpty()
                    : !keywords.below().isEmpty());
  }
}

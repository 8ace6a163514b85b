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

/**
 * The subschemas that speak of one object or array of a valid instance. Some hold for it. The
 * others are branches that it might have taken, which a vendor's schema may have merged with those.
 */
final class RelevantSchemas {
  private final Evaluator evaluator;
  private final JsonValue value;
  private final Budget budget;

  /** Whether each holds. */
  final Map<Schema, Boolean> all = new LinkedHashMap<>(4);

  RelevantSchemas(Evaluator evaluator, JsonValue value, Budget budget) {
    this.evaluator = evaluator;
    this.value = value;
    this.budget = budget;
  }

  /** Adds a schema, and all that it applies to the same value. */
  void add(@Nullable Schema schema, boolean holds) {
    Boolean before = all.get(schema);
    if (schema == null || (before != null && (before || !holds))) {
      return;
    }
    budget.spend(2);
    all.put(schema, holds);
    Keywords.Logic logic = schema.keywords().logic();
    logic.conjuncts().forEach(each -> add(each, holds));
    addUnion(schema, logic.anyOf(), holds);
    addUnion(schema, logic.oneOf(), holds);
    Schema condition = logic.condition();
    if (condition != null) {
      boolean met = holds && evaluator.accepts(condition, value, budget);
      add(condition, false);
      add(logic.then(), met);
      add(logic.otherwise(), holds && !met);
    }
    for (Keywords.DependentSchema each : logic.dependents()) {
      add(
          each.schema(),
          holds && value instanceof JsonObject object && object.containsKey(each.trigger()));
    }
  }

  private void addUnion(Schema owner, List<Schema> branches, boolean holds) {
    if (branches.isEmpty()) {
      return;
    }
    List<Schema> possible = evaluator.possibleBranches(owner, branches, value, budget);
    possible.forEach(branch -> add(branch, holds && possible.size() == 1));
    if (holds && possible.size() > 1) {
      List<Schema> taken =
          possible.stream().filter(branch -> evaluator.accepts(branch, value, budget)).toList();
      // A branch that takes any object or array leaves the others nothing to say.
      if (taken.stream().allMatch(this::describesParts)) {
        taken.forEach(branch -> add(branch, true));
      }
    }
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

package dev.tenon.engine.analysis.diff.proof;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import jakarta.json.JsonValue;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * That the root's {@code schema_version} is set to the new version's number, or else dropped.
 *
 * @param kept whether the target names the member
 */
record VersionRewrite(boolean kept) {

  /** Nothing if neither has the member, or the target lets it decide more than its own validity. */
  static Optional<VersionRewrite> between(
      LoadedSchema source, LoadedSchema target, int version, Budget budget) {
    boolean kept = names(target.root(), budget);
    if (!kept && !names(source.root(), budget)) {
      return Optional.empty();
    }
    Set<Schema> unconditional = new HashSet<>(target.root().conjuncts());
    JsonValue stamp = Trees.JSON.createValue(version);
    for (Schema part : target.root().inPlaceClosure()) {
      Keywords.ObjectRules rules = part.keywords().objects();
      Keywords.Logic logic = part.keywords().logic();
      Schema own = rules.properties().get(VERSION_MEMBER);
      boolean decides =
          Stream.of(logic.not(), logic.condition())
                  .anyMatch(test -> test != null && names(test, budget))
              || rules.dependents().stream().anyMatch(each -> each.trigger().equals(VERSION_MEMBER))
              || logic.dependents().stream().anyMatch(each -> each.trigger().equals(VERSION_MEMBER))
              || (kept ? rules.size().isBounded() : rules.size().min() > 0)
              || (own != null
                  && !unconditional.contains(part)
                  && !target.evaluator().accepts(own, stamp, budget));
      if (decides) {
        return Optional.empty();
      }
    }
    return Optional.of(new VersionRewrite(kept));
  }

  private static boolean names(Schema schema, Budget budget) {
    List<Schema> parts = schema.inPlaceClosure();
    budget.spend(20L * parts.size());
    return parts.stream()
        .anyMatch(part -> part.keywords().objects().named().contains(VERSION_MEMBER));
  }
}

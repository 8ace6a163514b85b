package dev.tenon.engine.analysis.diff;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Compatibility;
import dev.tenon.api.Contract;
import dev.tenon.api.Diff;
import dev.tenon.api.Limits;
import dev.tenon.api.Verdict;
import dev.tenon.engine.analysis.diff.change.ChangedRules;
import dev.tenon.engine.analysis.diff.change.ContractChanges;
import dev.tenon.engine.analysis.diff.proof.DeclaredPart;
import dev.tenon.engine.analysis.diff.proof.EquivalentSchemas;
import dev.tenon.engine.analysis.diff.proof.LimitedAttempts;
import dev.tenon.engine.analysis.diff.proof.SchemaInclusion;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedContract;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.schema.SchemaGraph;
import dev.tenon.engine.model.schema.SchemaSource;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares two contracts, for the length of one operation. */
public final class Differ {
  /** The stages that each get a share of the work limit, so that none can starve another. */
  private static final int SHARES = 4;

  /** What a tool without an {@code outputSchema} may return. */
  private static final SchemaSource ANYTHING =
      new SchemaSource(JsonValue.TRUE, "", null, false, JsonValue.EMPTY_JSON_OBJECT);

  private final LoadedContract old;
  private final LoadedContract next;
  private final Limits limits;

  /**
   * A diff, and what the gate needs to know beyond it.
   *
   * @param keepsOldData whether it is proved that nothing breaks backward but undeclared members
   *     and {@code schema_version}
   * @param keepsCallers whether it is proved that old callers can read every new result, apart from
   *     undeclared members
   * @param likeness null if a limit was reached before the schemas were sorted
   */
  public record Findings(
      Diff diff,
      boolean keepsOldData,
      boolean keepsCallers,
      @Nullable EquivalentSchemas likeness) {}

  /** {@code keepsData} also excuses {@code schema_version}, which a migration sets. */
  private record Direction(Compatibility verdict, boolean keepsDeclared, boolean keepsData) {}

  public Differ(LoadedContract old, LoadedContract next, Limits limits) {
    this.old = old;
    this.next = next;
    this.limits = limits;
  }

  public Diff diff() {
    return findings().diff();
  }

  public Findings findings() {
    LimitedAttempts attempts = new LimitedAttempts();
    LoadedSchema anything = LoadedSchema.admit(ANYTHING, limits, new Budget(limits.work()));
    LoadedSchema oldOutput = requireNonNullElse(old.output(), anything);
    LoadedSchema nextOutput = requireNonNullElse(next.output(), anything);
    List<SchemaGraph> graphs =
        Stream.of(old.input(), next.input(), oldOutput, nextOutput)
            .map(LoadedSchema::graph)
            .toList();
    EquivalentSchemas likeness =
        attempts.of(() -> new EquivalentSchemas(graphs, new Budget(limits.work()))).orElse(null);
    boolean hasOutput = old.output() != null || next.output() != null;

    ContractChanges changes = new ContractChanges();
    changes.addMembers(old.contract(), next.contract());
    if (likeness == null) {
      Compatibility unknown = Compatibility.unknown(attempts.reason());
      Diff.Output output = hasOutput ? new Diff.Output(unknown, unknown) : null;
      return new Findings(
          new Diff(unknown, unknown, output, changes.list(), true), false, !hasOutput, null);
    }
    attempts.run(
        () ->
            changes.addSchemas(
                "/schema", old.input().root(), next.input().root(), likeness, share()));
    if (old.output() != null && next.output() != null) {
      attempts.run(
          () ->
              changes.addSchemas(
                  "/outputSchema", oldOutput.root(), nextOutput.root(), likeness, share()));
    }

    Direction backward =
        ruled(compare(old.input(), next.input(), next.contract(), likeness), old, next);
    Direction forward =
        ruled(compare(next.input(), old.input(), old.contract(), likeness), next, old);
    Direction results = hasOutput ? compare(nextOutput, oldOutput, old.contract(), likeness) : null;
    Diff.Output output =
        results == null
            ? null
            : new Diff.Output(
                compare(oldOutput, nextOutput, next.contract(), likeness).verdict(),
                results.verdict());
    return new Findings(
        new Diff(
            backward.verdict(), forward.verdict(), output, changes.list(), changes.isTruncated()),
        backward.keepsData(),
        results == null || results.keepsDeclared(),
        likeness);
  }

  /** A business rule that only the target has may reject what its schema accepts. */
  private static Direction ruled(
      Direction bySchemas, LoadedContract source, LoadedContract target) {
    List<String> rules = ChangedRules.newIn(target.contract(), source.contract());
    if (rules.isEmpty()) {
      return bySchemas;
    }
    Compatibility open =
        Compatibility.unknown(
            "business rules are not run here, and these may reject data: "
                + Wording.names(rules, "and"));
    Compatibility verdict = bySchemas.verdict();
    if (verdict.witness() != null && verdict.errors() != null) {
      return new Direction(
          Compatibility.breaking(verdict.witness(), verdict.errors(), false), false, false);
    }
    return new Direction(open, false, false);
  }

  private Direction compare(
      LoadedSchema source, LoadedSchema target, Contract into, EquivalentSchemas likeness) {
    if (likeness.of(source.root()) == likeness.of(target.root())) {
      return new Direction(Compatibility.PROVED, true, true);
    }
    LimitedAttempts attempts = new LimitedAttempts();
    SchemaInclusion inclusion = new SchemaInclusion(source, target, likeness, this::share);
    if (attempts.of(inclusion::holds).orElse(false)) {
      return new Direction(Compatibility.PROVED, true, true);
    }
    boolean onlyUndeclared = attempts.of(inclusion::holdsForDeclared).orElse(false);
    boolean keepsData =
        onlyUndeclared
            || attempts.of(() -> inclusion.holdsOnceRestamped(into.version())).orElse(false);
    Compatibility verdict =
        inclusion.searches().stream()
            .flatMap(
                search ->
                    attempts
                        .of(
                            () ->
                                search
                                    .get()
                                    .flatMap(
                                        found -> confirmed(found, source, target, onlyUndeclared)))
                        .stream())
            .flatMap(Optional::stream)
            .findFirst()
            .orElseGet(() -> Compatibility.unknown(attempts.reason()));
    return new Direction(verdict, onlyUndeclared, keepsData);
  }

  /** Has the evaluator judge a witness, without its undeclared members if it breaks so too. */
  private Optional<Compatibility> confirmed(
      JsonValue found, LoadedSchema source, LoadedSchema target, boolean onlyUndeclared) {
    Budget budget = share();
    for (JsonValue witness : List.of(new DeclaredPart(source, budget).part(found), found)) {
      if (source.evaluator().accepts(witness, budget)
          && target.evaluator().check(witness, true, budget) instanceof Verdict.Rejected rejected) {
        return Optional.of(Compatibility.breaking(witness, rejected.errors(), onlyUndeclared));
      }
    }
    return Optional.empty();
  }

  private Budget share() {
    return new Budget(Math.max(1, limits.work() / SHARES));
  }
}

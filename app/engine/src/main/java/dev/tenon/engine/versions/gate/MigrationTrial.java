package dev.tenon.engine.versions.gate;

import static dev.tenon.api.Contract.VERSION_MEMBER;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.Case;
import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.Pointers;
import dev.tenon.api.Review;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import dev.tenon.engine.analysis.cases.CaseGenerator;
import dev.tenon.engine.analysis.diff.proof.DeclaredPart;
import dev.tenon.engine.analysis.diff.proof.EquivalentSchemas;
import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.text.Sha256;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.versions.migrate.Migration;
import dev.tenon.engine.versions.migrate.Migrator;
import dev.tenon.engine.versions.migrate.Version;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tries a migration on generated instances of the old version, until it strands one. In order, they
 * are: values at the places that the steps lead to; the old version's boundary cases; the diff's
 * witness; values just past the new version's bounds, carried back through the reverse steps; and
 * very large numbers where the old version has no bound. Two items with the same result are also
 * tried together in one array.
 */
final class MigrationTrial {
  /** A trial is thousands of migrations, so it may do the work of several operations. */
  private static final int OPERATIONS = 8;

  /** Also bounds how many are remembered. */
  private static final int STEPS_PER_INSTANCE = 600;

  private final LoadedSchema source;
  private final LoadedSchema target;
  private final int oldNumber;
  private final Neighbour before;
  private final Neighbour after;
  private final Migrator migrator;
  private final Budget budget;
  private final DeclaredPart declared;
  private final Set<String> seen = new HashSet<>();

  /** By step, the first instance in which it found something at its path. */
  private final Map<String, JsonValue> applied = new HashMap<>();

  private final MemberTracer tracer;

  /** Null if the new version has no sets. */
  private final @Nullable EqualItems equalItems;

  /** Whether an instance has been valid without undeclared members. */
  private boolean declaredSuffice;

  private @Nullable Objection mergedItems;
  private final DeclaredPart declaredAfter;
  private @Nullable Objection undeclared;

  /** Why the written downgrade refused the first result, as long as it has taken none back. */
  private Verdict.@Nullable Rejected noWayDown;

  private boolean cameDown;
  private int tried;
  private Review.@Nullable Stranded stranded;

  /**
   * A version as the trial needs it: next to the other whatever their numbers, and never retired.
   *
   * @param checks whether instances are judged by it
   */
  private record Neighbour(Contract contract, Version real, boolean checks) implements Version {
    @Override
    public Migration migration() {
      return real.migration();
    }

    @Override
    public Verdict check(JsonValue instance, boolean revealKeys, Budget budget) {
      return checks ? real.check(instance, revealKeys, budget) : Verdict.Accepted.PLAIN;
    }

    @Override
    public @Nullable LoadedSchema schema() {
      return real.schema();
    }

    @Override
    public boolean declaresSchemaVersion() {
      return real.declaresSchemaVersion();
    }
  }

  MigrationTrial(
      Gate.Candidate old, Gate.Candidate next, EquivalentSchemas likeness, Limits limits) {
    int number = next.loaded().contract().version();
    this.source = old.loaded().input();
    this.target = next.loaded().input();
    this.oldNumber = old.loaded().contract().version();
    this.before = new Neighbour(numbered(number - 1), old.version(), false);
    this.after = new Neighbour(numbered(number), next.version(), true);
    this.migrator = new Migrator(limits, Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));
    this.budget = budget(limits);
    this.declared = new DeclaredPart(source, budget);
    this.declaredAfter = new DeclaredPart(target, budget);
    this.tracer = new MemberTracer(old, next, likeness, budget, applied, this::strands);
    this.equalItems =
        target.graph().schemas().stream().anyMatch(each -> each.keywords().arrays().unique())
            ? new EqualItems(budget)
            : null;
  }

  static Budget budget(Limits limits) {
    return new Budget(Math.min(limits.work(), Long.MAX_VALUE / OPERATIONS) * OPERATIONS);
  }

  private static Contract numbered(int version) {
    JsonObject none = JsonValue.EMPTY_JSON_OBJECT;
    return new Contract(
        "trial",
        version,
        null,
        null,
        none,
        null,
        null,
        true,
        none,
        null,
        null,
        null,
        JsonValue.EMPTY_JSON_ARRAY,
        List.of(),
        List.of(),
        none);
  }

  /** The instances nearest to a bound come first, since they explain a failure best. */
  boolean strandsAny(@Nullable JsonValue witness) {
    if (equalItems != null) {
      mergedItems =
          new DistinctItems(source, target, after.migration(), budget).objection().orElse(null);
    }
    return tracer.strandsAny()
        || cases(source, oldNumber, true).anyMatch(this::strands)
        || (witness != null && strands(witness))
        // Old data that would become what the new version just fails to allow.
        || cases(target, after.contract().version(), false)
            .flatMap(invalid -> carriedBack(invalid).stream())
            .anyMatch(this::strands)
        || tracer.strandsFarOut();
  }

  private Stream<JsonValue> cases(LoadedSchema schema, int version, boolean valid) {
    List<Case> cases =
        CaseGenerator.cases(schema, version, tracer.untouched()::contains, budget).cases();
    // A survey ends quietly when the work runs out, and a trial must not.
    budget.spend(1);
    return cases.stream().filter(each -> each.valid() == valid).map(Case::instance);
  }

  /** About the first demand that old data may not meet, although no instance need show it. */
  @Nullable Objection unproved() {
    return Stream.of(tracer.unproved(), mergedItems, undeclared)
        .flatMap(Stream::ofNullable)
        .findFirst()
        .orElse(null);
  }

  /** A downgrade may refuse some data, but one that refuses all is a mistake. */
  Verdict.@Nullable Rejected noWayDown() {
    return cameDown ? null : noWayDown;
  }

  /** The first step that never found its path, if the trial went wherever the steps lead. */
  @Nullable String idleStep() {
    return tracer.isBlind()
        ? null
        : after.migration().origins().stream()
            .filter(step -> !applied.containsKey(step))
            .findFirst()
            .orElse(null);
  }

  int tried() {
    return tried;
  }

  Review.@Nullable Stranded stranded() {
    return stranded;
  }

  private Optional<JsonValue> carriedBack(JsonValue invalid) {
    return unchecked(after, before, invalid).map(Migrator.Rehearsal::result);
  }

  /** Runs the steps on an instance that its version rejects. */
  private Optional<Migrator.Rehearsal> unchecked(Neighbour from, Neighbour to, JsonValue invalid) {
    try {
      return Optional.of(
          migrator.rehearse(from, new Neighbour(to.contract(), to.real(), false), invalid, budget));
    } catch (TenonException e) {
      // A plugin's function is within its rights to fail on data that its version does not allow.
      if (e.problem().code() == Code.PLUGIN_FAILED) {
        return Optional.empty();
      }
      throw e;
    }
  }

  private boolean strands(JsonValue generated) {
    return strands(generated, equalItems);
  }

  private boolean strands(JsonValue generated, @Nullable EqualItems sets) {
    // Undeclared members are no break without a migration, so they are none with one.
    JsonValue plain = declared.part(generated);
    JsonValue instance = valid(plain);
    declaredSuffice |= instance != null;
    instance = declaredSuffice ? instance : valid(generated);
    if (instance == null || !isNew(instance)) {
      return false;
    }
    if (before.real().check(instance, false, budget) instanceof Verdict.Rejected) {
      // The old rules bar this instance, but it still shows which steps find their path.
      JsonValue barred = instance;
      unchecked(before, after, instance).ifPresent(run -> noteApplied(run, barred));
      return false;
    }
    tried++;
    Migrator.Rehearsal run = migrator.rehearse(before, after, instance, budget);
    noteApplied(run, instance);
    Verdict.Rejected rejection = run.rejection();
    if (rejection != null) {
      stranded = new Review.Stranded(instance, rejection);
      return true;
    }
    JsonValue result = run.result();
    if (result != null) {
      tryDowngrade(result);
      if (declaredSuffice && undeclared == null && after.migration().dependsOnData()) {
        undeclared =
            firstMissing(result, declaredAfter.part(result), "")
                .map(MigrationTrial::leftUndeclared)
                .orElse(null);
      }
    }
    return sets != null
        && result != null
        && sets.after(instance, result).stream().anyMatch(both -> strands(both, null));
  }

  private void noteApplied(Migrator.Rehearsal run, JsonValue instance) {
    run.applied().forEach(step -> applied.putIfAbsent(step, instance));
  }

  private void tryDowngrade(JsonValue result) {
    if (!cameDown && after.migration().downgrade() != null) {
      Neighbour older = new Neighbour(before.contract(), before.real(), true);
      Verdict.Rejected rejection = migrator.rehearse(after, older, result, budget).rejection();
      cameDown = rejection == null;
      noWayDown = noWayDown == null ? rejection : noWayDown;
    }
  }

  /** The pointer of the first member that a part of a value lacks. */
  private static Optional<String> firstMissing(
      JsonValue whole, @Nullable JsonValue part, String pointer) {
    if (part == null) {
      return Optional.of(pointer);
    }
    Stream<String> tokens = Stream.empty();
    if (whole instanceof JsonObject object) {
      tokens = object.keySet().stream();
    } else if (whole instanceof JsonArray array) {
      tokens = IntStream.range(0, array.size()).mapToObj(Integer::toString);
    }
    return tokens
        .flatMap(
            token ->
                firstMissing(
                    requireNonNull(Pointers.step(whole, token)),
                    Pointers.step(part, token),
                    Pointers.child(pointer, token))
                    .stream())
        .findFirst();
  }

  private static Objection leftUndeclared(String pointer) {
    return new Objection(
        "the steps leave "
            + JsonValues.quote(pointer)
            + " in data for which this version does not declare it",
        "declare it there, correct the steps, or ");
  }

  private @Nullable JsonValue valid(JsonValue instance) {
    return Stream.of(stamped(instance, oldNumber), instance)
        .filter(each -> source.evaluator().accepts(each, budget))
        .findFirst()
        .orElse(null);
  }

  private boolean isNew(JsonValue instance) {
    byte[] text = JsonWriter.bytes(instance);
    budget.spend(STEPS_PER_INSTANCE + text.length / 4);
    return seen.add(Sha256.hex(text));
  }

  private static JsonValue stamped(JsonValue instance, int version) {
    return instance instanceof JsonObject object && object.containsKey(VERSION_MEMBER)
        ? EditedCopies.with(object, VERSION_MEMBER, Trees.JSON.createValue(version))
        : instance;
  }
}

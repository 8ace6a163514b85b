package dev.tenon.engine.versions.migrate;

import dev.tenon.api.Code;
import dev.tenon.api.Limits;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import jakarta.json.JsonValue;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One pass of one instance along a chain of versions: its direction, limits and current step. */
final class MigrationRun {
  private record Loss(ValueLocation spot, int version, String origin, String reason) {}

  /** For an instance that was not read from a text of known length. */
  static final long UNKNOWN_SIZE = Integer.MAX_VALUE;

  private final boolean upward;
  private final Limits limits;
  private final boolean revealKeys;
  private final Budget budget;
  private @Nullable AmbiguousValues ambiguous;
  private @Nullable KeptValues kept;

  /** Only a rehearsal keeps these. */
  private @Nullable Set<String> applied;

  private long mostCharacters;
  private boolean surelyReturns;
  private @Nullable Version older;
  private Migration migration = Migration.NONE;
  private Migration running = Migration.NONE;
  private boolean forward;
  private JsonValue root = JsonValue.NULL;
  private @Nullable EditableObject draft;
  private int version;
  private String origin = "";
  private @Nullable Loss firstLoss;

  /** Takes the length of the text that the instance was read from, within the limits. */
  MigrationRun(boolean upward, long size, Limits limits, boolean revealKeys, Budget budget) {
    this.upward = upward;
    this.forward = upward;
    this.mostCharacters = size;
    this.limits = limits;
    this.revealKeys = revealKeys;
    this.budget = budget;
  }

  /** A run that notes which steps apply, and has no doubts. */
  static MigrationRun rehearsal(boolean upward, Limits limits, Budget budget) {
    MigrationRun run = new MigrationRun(upward, UNKNOWN_SIZE, limits, true, budget);
    run.applied = new HashSet<>();
    return run;
  }

  /** A fresh run in the other direction. */
  MigrationRun reversed() {
    return new MigrationRun(!upward, mostCharacters, limits, false, budget);
  }

  /** A fresh run that leaves the doubted value alone. */
  MigrationRun keeping(AmbiguousValues.Doubt doubt) {
    MigrationRun run = new MigrationRun(upward, mostCharacters, limits, false, budget);
    run.ambiguous = new AmbiguousValues(doubt);
    run.kept = (kept == null ? new KeptValues() : kept).settled();
    return run;
  }

  List<AmbiguousValues.Doubt> ambiguous() {
    return ambiguous == null ? List.of() : ambiguous.noted();
  }

  /** Whether to leave a value that may be older than the step, or may have come from it. */
  boolean keeps(ValueTable.Entry value, ValueLocation spot) {
    if (applied != null) {
      return false;
    }
    if (ambiguous == null) {
      ambiguous = new AmbiguousValues();
    }
    return ambiguous.keeps(value, isNew(value), () -> ambiguity(spot));
  }

  /** Whether the older version declares the member that a step adds. */
  boolean wasDeclared(AddStep add) {
    LoadedSchema schema = olderSchema();
    return schema != null && migration.declaredIn(schema, limits).contains(add);
  }

  /** Whether the reverse of a step is to leave this value, since the older version may hold it. */
  boolean keeps(AddStep add, JsonValue value, ValueLocation spot) {
    LoadedSchema schema = olderSchema();
    if (schema == null
        || !migration.declaredIn(schema, limits).mayHold(add, value, schema, budget)) {
      return false;
    }
    if (kept == null) {
      kept = new KeptValues();
    }
    spend(Containers.NEW_COST);
    return kept.keeps(migration, add, spot);
  }

  /** Whether the run must start again, because the older version cannot hold a kept value. */
  boolean restartsAfter(JsonValue result) {
    if (kept == null || older == null) {
      return false;
    }
    LoadedSchema schema = older.schema();
    boolean branches = schema != null && migration.declaredIn(schema, limits).dependOnBranches();
    return restartsIf(
        kept.givesUpAny(
            migration,
            older,
            branches ? schema : null,
            () -> SizeGuard.fitAll(result, this),
            budget));
  }

  /** Whether the run must start again, because a step may have failed on a kept value. */
  boolean restartsAfterFailure() {
    return kept != null && restartsIf(kept.givesUpEdited(migration, budget));
  }

  private boolean restartsIf(boolean restarts) {
    if (restarts) {
      ambiguous = null;
      firstLoss = null;
    }
    return restarts;
  }

  private @Nullable LoadedSchema olderSchema() {
    return older == null ? null : older.schema();
  }

  private boolean isNew(ValueTable.Entry value) {
    return older != null && migration.isNewSince(older, value, limits);
  }

  /** Starts to watch for anything that the way back may not undo. */
  void watchTheWayBack() {
    surelyReturns = upward;
  }

  /** Whether the way back is known, without taking it, to lead to the original alone. */
  boolean surelyReturns() {
    return surelyReturns && SizeGuard.isSurelyWithin(this);
  }

  void mayNotReturn() {
    surelyReturns = false;
  }

  /** For a mapped value, which has two ways back if the older version allows it too. */
  void mayNotReturnIfOlder(ValueTable.Entry value) {
    surelyReturns = surelyReturns && isNew(value);
  }

  /** Notes that the instance's text may have grown by so many characters. */
  void grows(long characters) {
    mostCharacters += characters;
  }

  /** The instance's text has been no longer than this at any point of the run. */
  long mostCharacters() {
    return mostCharacters;
  }

  MigrationRejection ambiguity(ValueLocation spot) {
    return failure(spot, "several older values become this one, so there is no single answer");
  }

  /** Notes that the step found something at its path. */
  void applies(Step step) {
    if (applied != null) {
      applied.add(step.origin());
    }
  }

  Set<String> applied() {
    return applied == null ? Set.of() : applied;
  }

  boolean isUpward() {
    return upward;
  }

  /**
   * Whether steps run as they are written, which those of a {@code downgrade} do on the way down.
   */
  boolean isForward() {
    return forward;
  }

  /** The whole instance, as it was before the outermost step that is running. */
  JsonValue root() {
    return root;
  }

  /** Notes the value that one of these steps is about to get. */
  void reaches(Migration steps, JsonValue value) {
    if (steps.equals(running)) {
      root = value;
    }
  }

  /**
   * Notes the innermost object whose steps are shown only parts of it, and gives the one before.
   */
  @Nullable EditableObject edits(@Nullable EditableObject object) {
    EditableObject before = draft;
    draft = object;
    return before;
  }

  /** Gives an expression the whole of what its step works on, and returns a result that lasts. */
  Optional<JsonValue> withWhole(
      JsonValue self, Function<JsonValue, Optional<JsonValue>> expression) {
    return draft == null
        ? expression.apply(self)
        : expression.apply(draft.whole(self)).map(result -> EditableObject.detached(result, this));
  }

  Limits limits() {
    return limits;
  }

  void spend(long steps) {
    budget.spend(steps);
  }

  /** Runs the steps between two neighbouring versions, in the run's direction. */
  JsonValue apply(Version before, Version owner, JsonValue instance) {
    older = before;
    migration = owner.migration();
    version = owner.contract().version();
    Migration downgrade = migration.downgrade();
    if (downgrade != null) {
      mayNotReturn();
    }
    forward = upward || downgrade != null;
    running = upward || downgrade == null ? migration : downgrade;
    return running.apply(instance, ValueLocation.ROOT, this);
  }

  void begin(Step step) {
    spend(2);
    origin = step.origin();
  }

  /** Stops the run unless the value is valid in the version. */
  void check(Version judge, JsonValue value, Verdict.Stage stage) {
    if (judge.check(value, revealKeys, budget) instanceof Verdict.Rejected rejected) {
      String prefix = "version " + judge.contract().version() + ": ";
      List<Violation> errors = rejected.errors().stream().map(e -> prefixed(prefix, e)).toList();
      throw new MigrationRejection(new Verdict.Rejected(errors, rejected.truncated(), stage, null));
    }
  }

  private static Violation prefixed(String prefix, Violation error) {
    return new Violation(
        error.code(),
        error.pointer(),
        error.keyword(),
        error.schemaPointer(),
        error.property(),
        error.rule(),
        prefix + error.message());
  }

  MigrationRejection failure(ValueLocation spot, String reason) {
    return refusal(Code.MIGRATION_FAILED, spot, describe(version, origin) + reason);
  }

  MigrationRejection overLimit(ValueLocation spot, String reason) {
    return refusal(Code.LIMIT_EXCEEDED, spot, "the steps of version " + version + " " + reason);
  }

  /** Notes why a downgrade may not come back. Only running the way back shows whether it does. */
  void suspectLoss(ValueLocation spot, String reason) {
    if (firstLoss == null) {
      firstLoss = new Loss(spot, version, origin, reason);
    }
  }

  /** The refusal of a downgrade that was found to lose information. */
  MigrationRejection loss() {
    String advice = "the downgrade would lose information; set allowLoss to accept that";
    Loss loss = firstLoss;
    return loss == null
        ? refusal(Code.MIGRATION_FAILED, ValueLocation.ROOT, advice)
        : refusal(
            Code.MIGRATION_FAILED,
            loss.spot(),
            describe(loss.version(), loss.origin()) + loss.reason() + ", so " + advice);
  }

  private String describe(int owner, String step) {
    return "version " + owner + ", step " + step + (forward ? ": " : " in reverse: ");
  }

  private MigrationRejection refusal(Code code, ValueLocation spot, String message) {
    return new MigrationRejection(
        Verdict.Stage.MIGRATION, code, spot.place().pointer(revealKeys), message);
  }
}

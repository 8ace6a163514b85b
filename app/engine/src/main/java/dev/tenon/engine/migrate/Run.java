package dev.tenon.engine.migrate;

import dev.tenon.api.Code;
import dev.tenon.api.Limits;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.json.Budget;
import jakarta.json.JsonValue;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One pass of one instance along a chain of versions: its direction, limits and current step. */
final class Run {
  private record Loss(Spot spot, int version, String origin, String reason) {}

  private final boolean upward;
  private final Limits limits;
  private final boolean revealKeys;
  private final Budget budget;

  private final Doubts doubts;
  private final Set<String> applied = new HashSet<>();

  private int version;
  private String origin = "";
  private @Nullable Loss firstLoss;

  Run(boolean upward, Limits limits, boolean revealKeys, Budget budget) {
    this(upward, limits, revealKeys, budget, new Doubts());
  }

  private Run(boolean upward, Limits limits, boolean revealKeys, Budget budget, Doubts doubts) {
    this.doubts = doubts;
    this.upward = upward;
    this.limits = limits;
    this.revealKeys = revealKeys;
    this.budget = budget;
  }

  /** A fresh run in the other direction. */
  Run reversed() {
    return new Run(!upward, limits, false, budget);
  }

  /** A fresh run that leaves the doubted value alone. */
  Run keeping(Doubts.Doubt doubt) {
    return new Run(upward, limits, false, budget, new Doubts(doubt));
  }

  List<Doubts.Doubt> doubts() {
    return doubts.noted();
  }

  /** Whether to leave a value that may be older than the step, or may have come from it. */
  boolean keeps(String value, Spot spot) {
    return doubts.keeps(version + origin, value, () -> ambiguity(spot));
  }

  Refusal ambiguity(Spot spot) {
    return failure(spot, "several older values become this one, so there is no single answer");
  }

  /** Notes that the step found something at its path. */
  void applies(Step step) {
    applied.add(step.origin());
  }

  Set<String> applied() {
    return applied;
  }

  boolean isUpward() {
    return upward;
  }

  Limits limits() {
    return limits;
  }

  void spend(long steps) {
    budget.spend(steps);
  }

  /** Runs the steps that this version brings, in the run's direction. */
  JsonValue apply(Version owner, JsonValue instance) {
    version = owner.contract().version();
    return owner.migration().apply(instance, Spot.ROOT, this);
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
      throw new Refusal(new Verdict.Rejected(errors, rejected.truncated(), stage, null));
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

  Refusal failure(Spot spot, String reason) {
    return refusal(Code.MIGRATION_FAILED, spot, describe(version, origin) + reason);
  }

  Refusal overLimit(Spot spot, String reason) {
    return refusal(Code.LIMIT_EXCEEDED, spot, "the steps of version " + version + " " + reason);
  }

  /** Notes why a downgrade may not come back. Only running the way back shows whether it does. */
  void suspectLoss(Spot spot, String reason) {
    if (firstLoss == null) {
      firstLoss = new Loss(spot, version, origin, reason);
    }
  }

  /** The refusal of a downgrade that was found to lose information. */
  Refusal loss() {
    String advice = "the downgrade would lose information; set allowLoss to accept that";
    Loss loss = firstLoss;
    return loss == null
        ? refusal(Code.MIGRATION_FAILED, Spot.ROOT, advice)
        : refusal(
            Code.MIGRATION_FAILED,
            loss.spot(),
            describe(loss.version(), loss.origin()) + loss.reason() + ", so " + advice);
  }

  private String describe(int owner, String step) {
    return "version " + owner + ", step " + step + (upward ? ": " : " in reverse: ");
  }

  private Refusal refusal(Code code, Spot spot, String message) {
    return new Refusal(Verdict.Stage.MIGRATION, code, spot.place().pointer(revealKeys), message);
  }
}

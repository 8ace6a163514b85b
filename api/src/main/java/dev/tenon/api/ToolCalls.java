package dev.tenon.api;

import static jakarta.json.JsonValue.EMPTY_JSON_OBJECT;
import static java.util.stream.Collectors.joining;

import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What every host needs that stands between a model and the code of its tools. */
public final class ToolCalls {
  private static final int FAULTS_SHOWN = 3;

  private ToolCalls() {}

  /** Whether the tool in these {@link CompileResult#envelopes} has {@code strict: true}. */
  public static boolean isStrict(JsonObject envelopes) {
    JsonObject tool = envelopes.getOrDefault("tool", EMPTY_JSON_OBJECT).asJsonObject();
    return saysStrict(tool) || saysStrict(tool.get("function")) || saysStrict(tool.get("toolSpec"));
  }

  private static boolean saysStrict(@Nullable JsonValue part) {
    return part instanceof JsonObject object && object.getBoolean("strict", false);
  }

  /**
   * Runs a validation whose instance goes on to other code. A call that is past a limit, or that
   * does not {@linkplain #fitsDoubles fit doubles}, is rejected, since the model can mend both.
   */
  public static Verdict judge(Supplier<Verdict> validation) {
    try {
      Verdict verdict = validation.get();
      return verdict instanceof Verdict.Accepted accepted
              && accepted.instance() != null
              && !fitsDoubles(accepted.instance())
          ? new Verdict.Rejected(
              new Violation(
                  Code.NOT_EXPRESSIBLE,
                  "",
                  "has a number whose exponent is too large for a 64-bit floating-point value"))
          : verdict;
    } catch (TenonException e) {
      if (e.problem().code() != Code.LIMIT_EXCEEDED) {
        throw e;
      }
      return new Verdict.Rejected(
          new Violation(Code.LIMIT_EXCEEDED, "", "is past a limit: " + e.problem().detail()));
    }
  }

  /** Most clients would read {@code 1e400} as infinity and {@code 1e-400} as zero, unchecked. */
  public static boolean fitsDoubles(JsonValue value) {
    if (value instanceof JsonNumber number) {
      double read = number.doubleValue();
      return Double.isFinite(read) && (read != 0 || number.bigDecimalValue().signum() == 0);
    }
    if (value instanceof JsonObject object) {
      return object.values().stream().allMatch(ToolCalls::fitsDoubles);
    }
    return !(value instanceof JsonArray array) || array.stream().allMatch(ToolCalls::fitsDoubles);
  }

  /** The text that tells the model why it was rejected. */
  public static String feedback(Verdict.Rejected rejected) {
    JsonObject forms = rejected.feedbackForms();
    return forms == null ? "The answer was rejected: " + faults(rejected) : forms.getString("text");
  }

  /** The first few errors, on one line. */
  public static String faults(Verdict.Rejected rejected) {
    return rejected.errors().stream()
        .limit(FAULTS_SHOWN)
        .map(error -> (error.pointer().isEmpty() ? "it" : error.pointer()) + " " + error.message())
        .collect(joining("; "));
  }
}

package dev.tenon.api;

import jakarta.json.JsonValue;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import jakarta.json.bind.annotation.JsonbTypeSerializer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether one schema accepts everything that another does.
 *
 * @param witness of a break: a generated instance that the one accepts and the other rejects
 * @param errors why the witness is rejected
 * @param onlyUndeclared of a break: whether it is proved that every instance which breaks has a
 *     member that its own schema never declared
 * @param reason why the verdict is unknown
 */
@JsonbPropertyOrder({"verdict", "witness", "errors", "onlyUndeclared", "reason"})
public record Compatibility(
    Outcome verdict,
    @Nullable JsonValue witness,
    @Nullable List<Violation> errors,
    @Nullable Boolean onlyUndeclared,
    @Nullable String reason) {
  public static final Compatibility PROVED =
      new Compatibility(Outcome.COMPATIBLE, null, null, null, null);

  public static Compatibility breaking(
      JsonValue witness, List<Violation> errors, boolean onlyUndeclared) {
    return new Compatibility(Outcome.BREAKING, witness, List.copyOf(errors), onlyUndeclared, null);
  }

  public static Compatibility unknown(String reason) {
    return new Compatibility(Outcome.UNKNOWN, null, null, null, reason);
  }

  /** What could be shown. */
  @JsonbTypeSerializer(LowerCaseName.class)
  public enum Outcome {
    /** Proved for every instance. */
    COMPATIBLE,
    /** Shown by a witness. */
    BREAKING,
    /** Neither a proof nor a witness was found. */
    UNKNOWN
  }
}

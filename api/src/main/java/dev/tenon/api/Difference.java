package dev.tenon.api;

import jakarta.json.bind.annotation.JsonbPropertyOrder;
import jakarta.json.bind.annotation.JsonbTypeSerializer;

/**
 * One change between two versions of a contract.
 *
 * @param pointer its place in the new contract, or in the old one for what was removed
 * @param rule the kind of change, such as {@code removed_enum_value}
 */
@JsonbPropertyOrder({"pointer", "rule", "effect", "message"})
public record Difference(String pointer, String rule, Effect effect, String message) {

  /** What the change does in its own place. Only a {@link Compatibility} judges the whole. */
  @JsonbTypeSerializer(LowerCaseName.class)
  public enum Effect {
    /** Less is allowed. */
    TIGHTENED,
    /** More is allowed. */
    LOOSENED,
    /** Both, or neither. */
    CHANGED
  }
}

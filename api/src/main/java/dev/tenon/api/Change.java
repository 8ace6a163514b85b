package dev.tenon.api;

import jakarta.json.bind.annotation.JsonbPropertyOrder;
import jakarta.json.bind.annotation.JsonbTypeSerializer;

/**
 * One difference between a contract and what a vendor is given.
 *
 * @param pointer the place in the contract's schema; empty for the whole tool
 * @param rule the id of the profile's rule that called for it
 */
@JsonbPropertyOrder({"pointer", "rule", "effect", "message"})
public record Change(String pointer, String rule, Effect effect, String message) {

  /** What a change means for the instances that a model can produce. */
  @JsonbTypeSerializer(LowerCaseName.class)
  public enum Effect {
    /** The same information in another shape; decoding undoes it. */
    RESHAPED,
    /** The vendor will not enforce this; validation still does. */
    RELAXED,
    /** The model cannot produce some valid instances. */
    NARROWED
  }
}

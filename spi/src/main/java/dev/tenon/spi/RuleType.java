package dev.tenon.spi;

import jakarta.json.JsonObject;

/** A kind of business rule. A contract's rule names it by its id, as its {@code type}. */
public interface RuleType extends Plugin {
  /**
   * Prepares one rule, when its contract is read.
   *
   * @param definition the rule as written. Tenon itself reads {@code id}, {@code type}, {@code
   *     pointer} and {@code message}.
   * @throws IllegalArgumentException if it is malformed, with a message for the contract's author
   */
  BusinessRule compile(JsonObject definition);
}

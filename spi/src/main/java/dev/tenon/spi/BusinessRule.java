package dev.tenon.spi;

import jakarta.json.JsonValue;
import java.util.Optional;

/**
 * Checks what a schema cannot say. It answers only yes or no: the error's place and words come from
 * the contract, so nothing from an instance can reach them. One rule serves all threads.
 */
@FunctionalInterface
public interface BusinessRule {
  /**
   * Judges an instance that its schema has accepted. An exception fails the request, and is never a
   * pass.
   */
  boolean holds(JsonValue instance, RuleContext context);

  /** The error's words, such as "must name an order", for a rule that has no {@code message}. */
  default Optional<String> defaultMessage() {
    return Optional.empty();
  }

  /**
   * Whether the answer depends on the instance alone, and asking has no effect. Only such a rule is
   * run on the instances that the compatibility gate generates.
   */
  default boolean isPure() {
    return false;
  }

  /** An estimate of the bytes that this rule holds. A contract's rules may hold 5 MB together. */
  default int weight() {
    return 20_000;
  }
}

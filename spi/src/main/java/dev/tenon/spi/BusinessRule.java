package dev.tenon.spi;

import jakarta.json.JsonValue;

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
}

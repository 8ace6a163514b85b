package dev.tenon.api;

import jakarta.json.JsonValue;
import java.util.List;

/** A caller's own check, which runs last, on an instance that the contract has accepted. */
@FunctionalInterface
public interface InstanceCheck {
  /**
   * What is wrong with the instance, which is in the contract's shape. The violations reach the
   * verdict and the model, so they hold nothing from it, and have {@code *} for a key that is data.
   */
  List<Violation> violations(JsonValue instance);
}

package dev.tenon.engine.history;

import dev.tenon.api.AdmittedContract;

/**
 * A version, and its place among the others.
 *
 * @param follows the older version that its migration starts from; 0 if there is none
 */
public record Release(AdmittedContract contract, int follows, boolean withdrawn) {
  /** A version that follows the one before it. */
  public static Release of(AdmittedContract contract) {
    return new Release(contract, contract.contract().version() - 1, false);
  }

  public int number() {
    return contract.contract().version();
  }
}

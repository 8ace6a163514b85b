package dev.tenon.api;

import java.util.List;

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

  /** This version where a registry of these would put it: after the newest that is in use. */
  public Release draftAmong(List<Release> others) {
    int inUse =
        others.stream()
            .filter(each -> each.number() < number() && !each.withdrawn())
            .mapToInt(Release::number)
            .max()
            .orElse(follows);
    long withdrawnBetween =
        others.stream()
            .mapToInt(Release::number)
            .filter(each -> inUse < each && each < number())
            .distinct()
            .count();
    // A version that is missing is not passed over, since its steps may be needed.
    return inUse + withdrawnBetween + 1 == number()
        ? new Release(contract, inUse, withdrawn)
        : this;
  }

  public int number() {
    return contract.contract().version();
  }
}

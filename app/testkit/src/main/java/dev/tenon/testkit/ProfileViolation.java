package dev.tenon.testkit;

/** A profile failed one of the checks. */
final class ProfileViolation extends AssertionError {
  private static final long serialVersionUID = 1;

  private final String promise;

  ProfileViolation(String promise, Object evidence) {
    super(promise + ": " + evidence);
    this.promise = promise;
  }

  /** The failed check without its details. Shrinking keeps only cases that fail the same check. */
  String promise() {
    return promise;
  }
}

package dev.tenon.testkit;

/** A promise that a profile did not keep. */
final class Breach extends AssertionError {
  private static final long serialVersionUID = 1;

  private final String promise;

  Breach(String promise, Object evidence) {
    super(promise + ": " + evidence);
    this.promise = promise;
  }

  /** What was broken, without the particulars, so that a smaller case can be matched to it. */
  String promise() {
    return promise;
  }
}

package dev.tenon.engine.pattern;

/**
 * A pattern that is not ECMA-262, or that is past what Tenon will run. The message names the cause
 * and its offset, and quotes nothing from the pattern.
 */
public final class InvalidPatternException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int offset;
  private final boolean malformed;

  InvalidPatternException(String cause, int offset, boolean malformed) {
    super(cause + " at offset " + offset, null, false, false);
    this.offset = offset;
    this.malformed = malformed;
  }

  int offset() {
    return offset;
  }

  /** Whether the syntax is at fault, and not a limit of ours. */
  boolean malformed() {
    return malformed;
  }
}

package dev.tenon.engine.base.pattern;

/**
 * A pattern that cannot be read, or that is past what Tenon will run. The message names the cause
 * and its offset. It quotes from the pattern only if that is {@link #malformed}.
 */
public final class InvalidPatternException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final boolean malformed;

  InvalidPatternException(String cause, int offset, boolean malformed) {
    super(cause + " at offset " + offset, null, false, false);
    this.malformed = malformed;
  }

  /** Whether the syntax is at fault, and not a limit of ours. */
  boolean malformed() {
    return malformed;
  }
}

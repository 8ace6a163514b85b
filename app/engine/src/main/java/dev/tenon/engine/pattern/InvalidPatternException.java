package dev.tenon.engine.pattern;

/** A pattern that is not ECMA-262, or that is past what Tenon will run. */
public final class InvalidPatternException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  InvalidPatternException(String cause, int offset) {
    super(cause + " at offset " + offset);
  }
}

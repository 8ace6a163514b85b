package dev.tenon.server.http;

/** The one exceeded limit that is a 413. */
public final class TooLarge extends RuntimeException {
  private static final long serialVersionUID = 1;

  public TooLarge(long limit) {
    super("the body is larger than the limit of " + limit + " bytes", null, false, false);
  }
}

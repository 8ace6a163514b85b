package dev.tenon.server.http;

/** A body exceeds a limit on bytes or memory. The response has the status 413. */
public final class TooLarge extends RuntimeException {
  private static final long serialVersionUID = 1;

  TooLarge(long limit) {
    this("the body is larger than the limit of " + limit + " bytes");
  }

  public TooLarge(String detail) {
    super(detail, null, false, false);
  }
}

package dev.tenon.server.store;

/** The request is fine, but cannot be served now. */
public final class Unavailable extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Unavailable(String detail) {
    super(detail, null, false, false);
  }
}

package dev.tenon.registry;

/** A call to the registry failed. The message never holds the token. */
public final class RegistryException extends RuntimeException {
  private static final long serialVersionUID = 1;
  static final int NO_ANSWER = 0;

  private final int status;

  RegistryException(String message, int status) {
    super(message);
    this.status = status;
  }

  static RegistryException misuse(String message) {
    return new RegistryException(message, 400);
  }

  /** Whether the same call may succeed later, with no setting changed. */
  public boolean isOutage() {
    return status == NO_ANSWER || status == 408 || status == 429 || status >= 500;
  }
}

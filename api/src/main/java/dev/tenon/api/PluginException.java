package dev.tenon.api;

/** A set of plugins that Tenon must not start with. The message names the jars at fault. */
public final class PluginException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public PluginException(String message) {
    super(message);
  }

  /** No instance has been seen at start-up, so the cause's own words are safe to repeat. */
  public PluginException(String message, Throwable cause) {
    super(
        message + ": " + cause + (cause.getCause() == null ? "" : ": " + cause.getCause()), cause);
  }
}

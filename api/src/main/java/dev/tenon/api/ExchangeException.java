package dev.tenon.api;

/** Why a gateway's client gets no answer. It holds nothing from a prompt, an answer or a key. */
public final class ExchangeException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;
  private final String code;

  /** Takes the HTTP status, and a word for programs such as {@code attempts_exhausted}. */
  public ExchangeException(int status, String code, String message) {
    super(message, null, false, false);
    this.status = status;
    this.code = code;
  }

  /** The upstream could not be reached, or its answer cannot be used. */
  public static ExchangeException upstream(String message) {
    return new ExchangeException(502, "upstream_failed", message);
  }

  public int status() {
    return status;
  }

  public String code() {
    return code;
  }
}

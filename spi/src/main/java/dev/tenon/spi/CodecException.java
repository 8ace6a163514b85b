package dev.tenon.spi;

/** A value that a {@link Codec} cannot carry over. The message must hold nothing from the value. */
public final class CodecException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Place place;

  /** The place is in the contract's shape, in both directions. */
  public CodecException(Place place, String message) {
    super(message, null, false, false);
    this.place = place;
  }

  public Place place() {
    return place;
  }
}

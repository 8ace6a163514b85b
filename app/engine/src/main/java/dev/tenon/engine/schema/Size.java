package dev.tenon.engine.schema;

/** The allowed range of a length or a count, both ends included. */
public record Size(long min, long max) {
  public static final Size ANY = new Size(0, Long.MAX_VALUE);

  public boolean allows(long size) {
    return size >= min && size <= max;
  }

  public boolean isBounded() {
    return max != Long.MAX_VALUE;
  }

  public Size and(Size other) {
    return new Size(/* min= */ Math.max(min, other.min), /* max= */ Math.min(max, other.max));
  }
}

package dev.tenon.engine.model.schema;

import org.jspecify.annotations.Nullable;

/** The allowed range of a length or a count, both ends included. */
public record SizeRange(long min, long max) {
  public static final SizeRange ANY = new SizeRange(0, Long.MAX_VALUE);

  public boolean allows(long size) {
    return size >= min && size <= max;
  }

  public boolean isBounded() {
    return max != Long.MAX_VALUE;
  }

  /** Whether its upper end is one that an answer could reach, unlike a generator's 2^31 - 1. */
  public boolean hasReachableMax() {
    return max < Integer.MAX_VALUE;
  }

  public SizeRange and(SizeRange other) {
    return new SizeRange(/* min= */ Math.max(min, other.min), /* max= */ Math.min(max, other.max));
  }

  /** Written out for the same reason as {@link Types#equals}. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SizeRange range && min == range.min && max == range.max;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(31 * min + max);
  }
}

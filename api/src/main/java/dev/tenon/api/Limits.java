package dev.tenon.api;

/**
 * What one operation may take. Input past a limit is refused with {@link Code#LIMIT_EXCEEDED}.
 *
 * @param bytes the size of one JSON text
 * @param depth levels of nesting in one JSON text
 * @param numberLength characters in one number
 * @param errors errors listed in one rejection
 * @param work steps in one operation; a step is about one keyword applied to one value
 * @param cacheBytes the estimated memory that admitted contracts and their results may hold
 */
public record Limits(
    int bytes, int depth, int numberLength, int errors, long work, long cacheBytes) {
  public static final Limits DEFAULTS = new Limits(8 << 20, 256, 1000, 20, 50_000_000, 64 << 20);

  public Limits {
    if (bytes < 1 || depth < 1 || numberLength < 1 || errors < 1 || work < 1 || cacheBytes < 0) {
      throw new IllegalArgumentException("every limit must be positive");
    }
  }

  /**
   * The values in a text that is held in memory, where each takes far more room than in the text.
   */
  public int values() {
    return Math.max(1000, bytes / 8);
  }

  /** The limits for reading a migration's answer, which holds its record up to four times. */
  public Limits forAnswers() {
    int longest = (int) Math.min(5L * bytes + (16 << 10), Integer.MAX_VALUE - 16);
    return new Limits(longest, Math.max(depth, depth + 3), numberLength, errors, work, cacheBytes);
  }
}

package dev.tenon.engine.base.text;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the name that a misspelt one probably meant. */
public final class Spelling {
  private static final int LONGEST = 100;
  private static final int MOST_NAMES = 500;

  /** A name, how many edits away a word may be, and a bit for each letter in it. */
  private record Candidate(String name, String lowerCase, int length, int allowed, long letters) {}

  private final Candidate[] candidates;

  public Spelling(Collection<String> names) {
    candidates =
        names.size() > MOST_NAMES
            ? new Candidate[0]
            : names.stream().map(Spelling::candidate).toArray(Candidate[]::new);
  }

  public static Optional<String> nearest(String word, Collection<String> names) {
    return new Spelling(names).nearest(word);
  }

  /** A name without what naming styles disagree on: case, underscores and hyphens. */
  public static String bare(String name) {
    return name.replace("_", "").replace("-", "").toLowerCase(Locale.ROOT);
  }

  /** The nearest name within a third of its length (two edits for short ones), ignoring case. */
  public Optional<String> nearest(String word) {
    if (word.length() > LONGEST) {
      return Optional.empty();
    }
    String wanted = word.toLowerCase(Locale.ROOT);
    long letters = letters(wanted);
    String nearest = null;
    int least = Integer.MAX_VALUE;
    for (Candidate each : candidates) {
      // Each letter that only one of the two has takes an edit, which rules out most names at once.
      if (Math.abs(each.length - word.length()) <= each.allowed
          && Long.bitCount(letters & ~each.letters) <= each.allowed
          && Long.bitCount(each.letters & ~letters) <= each.allowed) {
        int distance = new LevenshteinDistance(each.allowed).apply(wanted, each.lowerCase);
        if (distance >= 0 && distance < least) {
          nearest = each.name;
          least = distance;
        }
      }
    }
    return Optional.ofNullable(nearest);
  }

  private static Candidate candidate(String name) {
    String lowerCase = name.toLowerCase(Locale.ROOT);
    int allowed = Math.min(name.length() - 1, Math.max(2, name.length() / 3));
    return new Candidate(name, lowerCase, name.length(), allowed, letters(lowerCase));
  }

  private static long letters(String word) {
    long letters = 0;
    for (int index = 0; index < word.length(); index++) {
      letters |= 1L << (word.charAt(index) % Long.SIZE);
    }
    return letters;
  }
}

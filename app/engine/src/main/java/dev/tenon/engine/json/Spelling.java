package dev.tenon.engine.json;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the name that a misspelt one probably meant. */
public final class Spelling {
  private static final int LONGEST = 100;

  private static final int MOST_NAMES = 500;

  private Spelling() {}

  /** The nearest name within a third of its length (two edits for short ones), ignoring case. */
  public static Optional<String> nearest(String word, Collection<String> names) {
    if (word.length() > LONGEST || names.size() > MOST_NAMES) {
      return Optional.empty();
    }
    String wanted = word.toLowerCase(Locale.ROOT);
    String nearest = null;
    int least = Integer.MAX_VALUE;
    for (String name : names) {
      int allowed = Math.min(name.length() - 1, Math.max(2, name.length() / 3));
      if (Math.abs(name.length() - word.length()) > allowed) {
        continue;
      }
      int distance =
          new LevenshteinDistance(Math.max(0, allowed))
              .apply(wanted, name.toLowerCase(Locale.ROOT));
      if (distance >= 0 && distance < least) {
        nearest = name;
        least = distance;
      }
    }
    return Optional.ofNullable(nearest);
  }
}

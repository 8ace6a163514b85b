package dev.tenon.engine.base.pattern;

import dev.tenon.engine.base.limits.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Picks, of many patterns, those that a text may match, by the letters that they start with. */
public final class PatternIndex<T> {
  /** Up to this many, trying all costs less. */
  public static final int FEW = 8;

  /** Letters past this many are left to the matcher. */
  private static final int LONGEST = 32;

  private final List<T> all;
  private final Map<String, List<Integer>> byPrefix = new HashMap<>();
  private final int[] lengths;

  public PatternIndex(List<T> all, Function<T, EcmaPattern> patternOf) {
    this.all = all;
    for (int position = 0; position < all.size(); position++) {
      String prefix = prefix(patternOf.apply(all.get(position)).root());
      byPrefix.computeIfAbsent(prefix, absent -> new ArrayList<>(1)).add(position);
    }
    this.lengths = byPrefix.keySet().stream().mapToInt(String::length).distinct().toArray();
  }

  /** The ASCII text with which every matching text starts, as far as a glance shows. */
  private static String prefix(PatternNode root) {
    StringBuilder prefix = new StringBuilder();
    if (root instanceof PatternNode.Sequence sequence
        && sequence.anchored()
        && sequence.items().get(0) instanceof PatternNode.Assertion) {
      for (PatternNode item : sequence.items().subList(1, sequence.items().size())) {
        int letter = item instanceof PatternNode.Chars chars ? chars.set().only() : -1;
        if (letter < 0 || letter > '~' || prefix.length() == LONGEST) {
          break;
        }
        prefix.append((char) letter);
      }
    }
    return prefix.toString();
  }

  /** Those whose pattern may match the text, in their order. */
  public List<T> candidates(String text, Budget budget) {
    if (lengths.length == 1 && lengths[0] == 0) {
      return all;
    }
    List<Integer> positions = new ArrayList<>();
    for (int length : lengths) {
      if (length <= text.length()) {
        positions.addAll(byPrefix.getOrDefault(text.substring(0, length), List.of()));
      }
    }
    budget.spend(3L * lengths.length + positions.size());
    positions.sort(null);
    List<T> candidates = new ArrayList<>(positions.size());
    positions.forEach(position -> candidates.add(all.get(position)));
    return candidates;
  }
}

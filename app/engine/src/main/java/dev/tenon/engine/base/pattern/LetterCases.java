package dev.tenon.engine.base.pattern;

import dev.tenon.engine.base.limits.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The letters that differ only in case. */
final class LetterCases {
  /** No later character has a case. */
  private static final int LIMIT = 0x1F000;

  /** All the cases of each letter that has several. */
  private static final Map<Integer, List<Integer>> CASES = new HashMap<>();

  static {
    for (int c = 0; c < LIMIT; c++) {
      int folded = Character.toLowerCase(Character.toUpperCase(c));
      // Dialects disagree on the few that fold into ASCII, such as the Kelvin sign.
      if (folded != c
          && (c < 128) == (folded < 128)
          && Character.getType(c) != Character.NON_SPACING_MARK) {
        List<Integer> cases = CASES.computeIfAbsent(folded, key -> new ArrayList<>(List.of(key)));
        cases.add(c);
        CASES.put(c, cases);
      }
    }
  }

  private LetterCases() {}

  /** The other cases of a set's letters, as far as it lacks them. */
  static CodePoints missingFrom(CodePoints set, Budget budget) {
    int only = set.only();
    budget.spend(only < 0 ? 5L * CASES.size() : 10);
    return CodePoints.union(
        (only < 0 ? CASES.keySet() : List.of(only))
            .stream()
                .filter(set::contains)
                .flatMap(c -> CASES.getOrDefault(c, List.of()).stream())
                .filter(c -> !set.contains(c))
                .map(CodePoints::of)
                .toList());
  }
}

package dev.tenon.engine.base.pattern;

import dev.tenon.engine.base.limits.Budget;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Numbers the characters so that those which none of the given sets tell apart share a symbol. */
final class Alphabet {
  /** The ascending first characters of the intervals that no set divides. */
  private final int[] starts;

  private final int[] symbols;
  private final int[] asciiSymbols = new int[128];
  private final int size;

  Alphabet(List<CodePoints> sets, Budget budget) {
    IntStream edges =
        sets.stream().flatMapToInt(set -> IntStream.range(0, set.edgeCount()).map(set::edge));
    starts = IntStream.concat(IntStream.of(0), edges).sorted().distinct().toArray();
    symbols = new int[starts.length];
    int used = 1;
    for (CodePoints set : sets) {
      // The intervals inside the set part from those outside that had the same symbol.
      Map<Integer, Integer> renamed = new HashMap<>();
      for (int i = 0; i < set.edgeCount(); i += 2) {
        int from = interval(set.edge(i));
        int to = interval(set.edge(i + 1));
        budget.spend(10 + 3L * (to - from));
        rename(from, to, renamed, used);
      }
      used += renamed.size();
    }
    Map<Integer, Integer> dense = new HashMap<>();
    rename(0, symbols.length, dense, 0);
    size = dense.size();
    Arrays.setAll(asciiSymbols, c -> symbols[interval(c)]);
  }

  int size() {
    return size;
  }

  int symbol(int c) {
    return c < asciiSymbols.length ? asciiSymbols[c] : symbols[interval(c)];
  }

  private int interval(int c) {
    int found = Arrays.binarySearch(starts, c);
    return found >= 0 ? found : ~found - 1;
  }

  private void rename(int from, int to, Map<Integer, Integer> names, int firstName) {
    for (int i = from; i < to; i++) {
      symbols[i] = names.computeIfAbsent(symbols[i], old -> firstName + names.size());
    }
  }
}

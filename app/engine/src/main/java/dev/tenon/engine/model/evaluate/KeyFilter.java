package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.limits.Budget;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Picks, of many parts or branches, the few that a value's keys give a reason to look at. */
final class KeyFilter<T> {
  /** Up to this many, looking at all costs less. */
  static final int FEW = 8;

  private final List<T> all;
  private final List<Integer> always = new ArrayList<>();
  private final Map<String, List<Integer>> byKey = new HashMap<>();

  /** The function gives the keys of which one must be there; null if the item always matters. */
  KeyFilter(List<T> all, Function<T, @Nullable Collection<String>> keysOf, Budget budget) {
    this.all = all;
    for (int position = 0; position < all.size(); position++) {
      Collection<String> keys = keysOf.apply(all.get(position));
      if (keys == null || keys.size() > FEW * FEW) {
        always.add(position);
        continue;
      }
      budget.spend(10L * keys.size());
      for (String key : keys) {
        byKey.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(position);
      }
    }
  }

  /** The items that matter, in their order. */
  List<T> select(Collection<String> keys, Budget budget) {
    if (byKey.isEmpty()) {
      return all;
    }
    List<Integer> positions = new ArrayList<>(always);
    for (String key : keys) {
      positions.addAll(byKey.getOrDefault(key, List.of()));
    }
    budget.spend((long) keys.size() + positions.size());
    positions.sort(null);
    List<T> selected = new ArrayList<>(positions.size());
    int last = -1;
    for (int position : positions) {
      if (position != last) {
        selected.add(all.get(position));
      }
      last = position;
    }
    return selected;
  }
}

package dev.tenon.engine.model.evaluate;

import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.limits.Budget;
import java.util.Arrays;
import java.util.List;

/**
 * The errors of one instance so far. Those within one value keep their order whatever path leads to
 * that value, so all but the first few can be dropped at any level.
 */
final class PendingErrors {
  private static final int STEPS_PER_ERROR = 10;

  private final int limit;
  private final Budget budget;
  private PendingError[] faults = new PendingError[4];
  private int size;
  private boolean truncated;

  PendingErrors(int limit, Budget budget) {
    this.limit = limit;
    this.budget = budget;
  }

  int size() {
    return size;
  }

  /** Adds an error of the value whose errors start at {@code first}. */
  void add(PendingError fault, int first) {
    budget.spend(STEPS_PER_ERROR);
    if (size == faults.length) {
      faults = Arrays.copyOf(faults, 2 * size);
    }
    faults[size++] = fault;
    bound(first);
  }

  /** Moves the errors of a child, which start at {@code from}, out into its parent. */
  void leave(int from, PathStep step, int first) {
    budget.spend((long) size - from);
    for (int index = from; index < size; index++) {
      faults[index].under(step);
    }
    bound(first);
  }

  private void bound(int first) {
    if (size - first > 2L * limit) {
      keepFirst(first);
    }
  }

  private void keepFirst(int first) {
    if (size - first < 2) {
      return;
    }
    Arrays.sort(faults, first, size, (left, right) -> left.compare(right, budget));
    int end = first + 1;
    for (int index = end; index < size && end - first <= limit; index++) {
      if (faults[end - 1].compare(faults[index], budget) != 0) {
        faults[end++] = faults[index];
      }
    }
    truncated |= end - first > limit;
    size = first + Math.min(end - first, limit);
  }

  List<PlacedError> findings() {
    keepFirst(0);
    return Arrays.stream(faults, 0, size).map(fault -> fault.finding(budget)).toList();
  }

  Verdict.Rejected rejection() {
    if (size == 1) {
      return new Verdict.Rejected(List.of(faults[0].violation(budget)), truncated, null, null);
    }
    keepFirst(0);
    Violation[] errors = new Violation[size];
    for (int index = 0; index < size; index++) {
      errors[index] = faults[index].violation(budget);
    }
    return new Verdict.Rejected(List.of(errors), truncated, null, null);
  }
}

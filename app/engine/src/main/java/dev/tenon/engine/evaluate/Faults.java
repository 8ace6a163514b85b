package dev.tenon.engine.evaluate;

import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.json.Budget;
import dev.tenon.spi.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The errors of one instance so far. Those within one value keep their order whatever path leads to
 * that value, so all but the first few can be dropped at any level.
 */
final class Faults {
  private static final int STEPS_PER_ERROR = 10;

  private final int limit;
  private final boolean revealKeys;
  private final Budget budget;
  private final List<Fault> faults = new ArrayList<>();
  private boolean truncated;
  private @Nullable Vocabulary vocabulary;

  Faults(int limit, boolean revealKeys, Budget budget) {
    this.limit = limit;
    this.revealKeys = revealKeys;
    this.budget = budget;
  }

  int size() {
    return faults.size();
  }

  Vocabulary vocabulary() {
    if (vocabulary == null) {
      vocabulary = new Vocabulary(limit, budget);
    }
    return vocabulary;
  }

  /** Adds an error of the value whose errors start at {@code first}. */
  void add(Fault fault, int first) {
    budget.spend(STEPS_PER_ERROR);
    faults.add(fault);
    bound(first);
  }

  /** Moves the errors of a child, which start at {@code from}, out into its parent. */
  void leave(int from, Place.Step step, int first) {
    budget.spend((long) faults.size() - from);
    for (int index = from; index < faults.size(); index++) {
      faults.get(index).under(step);
    }
    bound(first);
  }

  private void bound(int first) {
    if (faults.size() - first > 2L * limit) {
      keepFirst(first);
    }
  }

  private void keepFirst(int first) {
    List<Fault> own = faults.subList(first, faults.size());
    Comparator<Fault> order = Fault.order(revealKeys, budget);
    own.sort(order);
    int distinct = 1;
    for (int index = 1; index < own.size() && distinct <= limit; index++) {
      if (order.compare(own.get(distinct - 1), own.get(index)) != 0) {
        own.set(distinct++, own.get(index));
      }
    }
    truncated |= distinct > limit;
    own.subList(Math.min(distinct, limit), own.size()).clear();
  }

  List<Finding> findings() {
    if (faults.size() > 1) {
      keepFirst(0);
    }
    List<Finding> findings = new ArrayList<>(faults.size());
    for (Fault fault : faults) {
      findings.add(fault.finding(revealKeys, budget));
    }
    return findings;
  }

  Verdict.Rejected rejection() {
    List<Finding> findings = findings();
    Violation[] errors = new Violation[findings.size()];
    Arrays.setAll(errors, index -> findings.get(index).violation());
    return new Verdict.Rejected(List.of(errors), truncated, null, null);
  }
}

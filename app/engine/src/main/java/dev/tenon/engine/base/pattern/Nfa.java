package dev.tenon.engine.base.pattern;

import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.pattern.PatternNode.Assertion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Thompson's construction for a pattern without lookaround or backreferences. Not thread-safe. */
final class Nfa {
  private static final int ACCEPT = 0;
  private static final int NONE = -1;

  /** Takes a character of the set, checks the assertion or, with neither, forks. */
  private record Step(@Nullable CodePoints set, @Nullable Assertion check, int next, int other) {}

  private final List<Step> steps = new ArrayList<>();
  private final int start;

  // Scratch space for advance. A step is seen when its mark equals the current round.
  private final long[] marks;
  private final int[] pending;
  private final int[] reached;
  private long round;

  Nfa(PatternNode root) {
    fork(NONE, NONE);
    int entry = build(root, ACCEPT);
    start = root.anchored() ? entry : loop(new PatternNode.Chars(CodePoints.ANY), entry, false);
    marks = new long[steps.size()];
    pending = new int[steps.size()];
    reached = new int[steps.size()];
  }

  int[] start() {
    return new int[] {start};
  }

  List<CodePoints> sets() {
    return steps.stream().map(Step::set).filter(Objects::nonNull).distinct().toList();
  }

  /**
   * The steps, in ascending order, that are live after the character {@code c}; null if the pattern
   * has matched ahead of it.
   */
  int @Nullable [] advance(int[] live, int before, int c, Budget budget) {
    round++;
    int waiting = 0;
    for (int index : live) {
      waiting = visit(index, waiting);
    }
    int count = 0;
    int done = 0;
    while (done < waiting) {
      Step step = steps.get(pending[done++]);
      if (step.set() != null) {
        if (step.set().contains(c)) {
          reached[count++] = step.next();
        }
      } else if (step.check() == null || step.check().holds(before, c)) {
        waiting = visit(step.other(), visit(step.next(), waiting));
      }
    }
    budget.spend(done + 2L * count);
    return marks[ACCEPT] == round ? null : sortedWithoutRepeats(count);
  }

  private int visit(int index, int waiting) {
    if (index == NONE || marks[index] == round) {
      return waiting;
    }
    marks[index] = round;
    pending[waiting] = index;
    return waiting + 1;
  }

  private int[] sortedWithoutRepeats(int count) {
    Arrays.sort(reached, 0, count);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (kept == 0 || reached[i] != reached[kept - 1]) {
        reached[kept++] = reached[i];
      }
    }
    return Arrays.copyOf(reached, kept);
  }

  /** Adds the steps for a node that is followed by {@code next}, and returns the first. */
  private int build(PatternNode node, int next) {
    if (node instanceof PatternNode.Chars chars) {
      return add(new Step(chars.set(), null, next, NONE));
    }
    if (node instanceof Assertion assertion) {
      return add(new Step(null, assertion, next, NONE));
    }
    if (node instanceof PatternNode.Group group) {
      return build(group.body(), next);
    }
    if (node instanceof PatternNode.Repeat repeat) {
      return repeat(repeat, next);
    }
    if (node instanceof PatternNode.Choice choice) {
      int entry = NONE;
      for (PatternNode option : choice.options()) {
        entry = fork(build(option, next), entry);
      }
      return entry;
    }
    List<PatternNode> items = ((PatternNode.Sequence) node).items();
    int entry = next;
    for (int i = items.size() - 1; i >= 0; i--) {
      entry = build(items.get(i), entry);
    }
    return entry;
  }

  private int repeat(PatternNode.Repeat repeat, int next) {
    int entry = next;
    int required = repeat.min();
    if (repeat.max() == PatternNode.UNBOUNDED) {
      entry = loop(repeat.body(), next, required > 0);
      required--;
    } else {
      for (int i = repeat.min(); i < repeat.max(); i++) {
        entry = fork(build(repeat.body(), entry), next);
      }
    }
    for (int i = 0; i < required; i++) {
      entry = build(repeat.body(), entry);
    }
    return entry;
  }

  private int loop(PatternNode body, int next, boolean atLeastOnce) {
    int fork = fork(NONE, NONE);
    int entry = build(body, fork);
    steps.set(fork, new Step(null, null, entry, next));
    return atLeastOnce ? entry : fork;
  }

  private int fork(int next, int other) {
    return add(new Step(null, null, next, other));
  }

  private int add(Step step) {
    steps.add(step);
    return steps.size() - 1;
  }
}

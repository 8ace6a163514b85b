package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Cursor;
import dev.tenon.engine.base.json.TreeCursor;
import dev.tenon.engine.base.limits.Budget;
import jakarta.json.JsonValue;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One pass over an instance: for its verdict alone, or to explain it too. A valid value costs the
 * same either way, because an error gains its path only as it comes out.
 */
final class Evaluation {
  private static final int REMEMBER_AFTER = 5000;
  private static final int MAX_REMEMBERED = 10_000;

  /** Attempts within more attempts than this cost more, as calls on a deep stack do. */
  private static final int SHALLOW = 16;

  private static final int STEPS_WHEN_DEEP = 8;

  final Budget budget;
  private final int maxErrors;
  private final boolean revealKeys;
  private @Nullable PendingErrors faults;
  private @Nullable TreeCursor tree;
  private @Nullable Evaluation quiet;
  private @Nullable Map<Attempt, Boolean> verdicts;
  private @Nullable DeclaredKeys vocabulary;
  private int attempts;
  private int nesting;
  private int suggestions;

  /**
   * The node through which the run came to the value at hand, and where that value's errors start.
   */
  private CheckNode entered;

  private int first;

  /** With no errors to keep, it stops at the first failure. */
  Evaluation(CheckNode root, int maxErrors, boolean revealKeys, Budget budget) {
    this.entered = root;
    this.maxErrors = maxErrors;
    this.revealKeys = revealKeys;
    this.budget = budget;
  }

  boolean explains() {
    return maxErrors > 0;
  }

  /** Whether there is a reason to look further. */
  boolean goesOn(boolean validSoFar) {
    return validSoFar || explains();
  }

  /** Whether so many distinct errors fill the list, and show that it is truncated. */
  boolean isEnough(int errors) {
    return errors > maxErrors;
  }

  PendingErrors faults() {
    if (faults == null) {
      faults = new PendingErrors(maxErrors, budget);
    }
    return faults;
  }

  /** Keeps an object or array for several looks. A scalar needs no keeping. */
  static @Nullable JsonValue hold(Cursor value) {
    return value.kind().isContainer() ? value.value() : null;
  }

  /** A cursor for one more look at a value that was given to {@link #hold}. */
  Cursor look(Cursor value, @Nullable JsonValue held) {
    return held == null ? value : on(held);
  }

  Cursor on(JsonValue value) {
    if (tree == null) {
      tree = new TreeCursor();
    }
    return tree.moveTo(value);
  }

  boolean test(CheckNode node, JsonValue value, @Nullable BitSet evaluated) {
    return node.test(on(value), this, evaluated);
  }

  /** Tries a subschema that is allowed to fail. What it evaluated counts only if it does not. */
  boolean attempt(CheckNode node, Cursor value, @Nullable BitSet evaluated) {
    budget.spend(++nesting > SHALLOW ? STEPS_WHEN_DEEP : 1);
    if (quiet == null) {
      quiet = explains() ? new Evaluation(node, 0, false, budget) : this;
    }
    boolean valid;
    if (evaluated == null) {
      valid =
          (value.kind().isContainer() && ++attempts > REMEMBER_AFTER)
              ? quiet.remembered(node, value.value())
              : node.test(value, quiet, null);
    } else {
      BitSet own = new BitSet();
      valid = node.test(value, quiet, own);
      if (valid) {
        evaluated.or(own);
      }
    }
    nesting--;
    return valid;
  }

  /**
   * Branches that all descend into the same member would otherwise double the work at each level.
   */
  private boolean remembered(CheckNode node, JsonValue value) {
    if (verdicts == null || verdicts.size() > MAX_REMEMBERED) {
      verdicts = new HashMap<>();
    }
    Attempt attempt = new Attempt(node, value);
    Boolean valid = verdicts.get(attempt);
    budget.spend(5);
    if (valid == null) {
      valid = test(node, value, null);
      verdicts.put(attempt, valid);
    }
    return valid;
  }

  /** One node on one very value: comparing values by content would cost what it saves. */
  private record Attempt(CheckNode node, Object value) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Attempt attempt
          && node.equals(attempt.node)
          && value == attempt.value;
    }

    @Override
    public int hashCode() {
      return 31 * node.schema.id() + System.identityHashCode(value);
    }
  }

  /** Judges a member. It has a name if the schema at hand spells its key out. */
  boolean member(CheckNode node, String key, @Nullable NamedMember name, Cursor value) {
    int from = count();
    if (child(node, value, from)) {
      return true;
    }
    if (explains()) {
      faults().leave(from, name != null ? name.step() : step(key), first);
    }
    return false;
  }

  boolean item(CheckNode node, int index, Cursor value) {
    int from = count();
    if (node.passesUnchecked(value) || child(node, value, from)) {
      return true;
    }
    if (explains()) {
      faults().leave(from, PathStep.item(index), first);
    }
    return false;
  }

  private int count() {
    return faults == null ? 0 : faults.size();
  }

  private boolean child(CheckNode node, Cursor value, int from) {
    CheckNode outer = entered;
    int outerFirst = first;
    entered = node;
    first = from;
    boolean valid = node.test(value, this, null);
    entered = outer;
    first = outerFirst;
    return valid;
  }

  /** A key is data unless a schema of this object names it. */
  private PathStep step(String key) {
    return PathStep.member(key, namedBy(entered).contains(key), revealKeys);
  }

  Set<String> namedBy(CheckNode node) {
    if (vocabulary == null) {
      vocabulary = new DeclaredKeys(budget);
    }
    return vocabulary.namedBy(node);
  }

  /** Only the first few unknown keys are worth comparing with every name. */
  boolean maySuggest() {
    return suggestions++ < maxErrors;
  }

  /** Records a failure of the value at hand, if this run explains. Always false. */
  boolean fail(ErrorTemplate template) {
    if (explains()) {
      faults().add(new PendingError(template), first);
    }
    return false;
  }

  /** As {@link #fail}, for one member of the object at hand. */
  boolean failAt(String key, ErrorTemplate template) {
    if (explains()) {
      faults().add(new PendingError(template).under(step(key)), first);
    }
    return false;
  }

  /** As {@link #failAt}, for a member that a closed object has no room for, and passes it. */
  boolean stray(String key, Cursor value, ErrorTemplate template) {
    value.skip();
    return failAt(key, template);
  }
}

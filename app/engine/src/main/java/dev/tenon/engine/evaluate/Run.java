package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Cursor;
import dev.tenon.engine.json.TreeCursor;
import dev.tenon.engine.schema.Schema;
import jakarta.json.JsonValue;
import java.util.BitSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One pass over an instance: for its verdict alone or, given findings to fill, to explain it. */
final class Run {
  final Budget budget;
  private final @Nullable Findings findings;
  private @Nullable TreeCursor tree;

  Run(Budget budget, @Nullable Findings findings) {
    this.budget = budget;
    this.findings = findings;
  }

  boolean explains() {
    return findings != null;
  }

  /** Whether there is a reason to look further. */
  boolean goesOn(boolean validSoFar) {
    return validSoFar || findings != null;
  }

  /** A run for trying something whose failure is not an error in itself. */
  Run quiet() {
    return findings == null ? this : new Run(budget, null);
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

  boolean test(Node node, JsonValue value, @Nullable BitSet evaluated) {
    return node.test(on(value), this, evaluated);
  }

  /** Tries a subschema that is allowed to fail. What it evaluated counts only if it does not. */
  boolean attempt(Node node, Cursor value, @Nullable BitSet evaluated) {
    budget.spend(1);
    if (evaluated == null) {
      return node.test(value, quiet(), null);
    }
    BitSet own = new BitSet();
    boolean valid = node.test(value, quiet(), own);
    if (valid) {
      evaluated.or(own);
    }
    return valid;
  }

  /** Judges a member. It is {@code declared} if the schema at hand spells its key out. */
  boolean member(Node node, String key, boolean declared, Cursor value) {
    return findings == null
        ? node.test(value, this, null)
        : findings.within(findings.member(key, declared), node, value, this);
  }

  boolean item(Node node, int index, Cursor value) {
    return findings == null
        ? node.test(value, this, null)
        : findings.within(findings.place().item(index), node, value, this);
  }

  /** Records a failure of the value at hand, if this run explains. Always false. */
  boolean fail(Schema schema, String keyword, Supplier<String> message) {
    return failFor(null, schema, keyword, message);
  }

  /** As {@link #fail}, for an object that lacks a member. */
  boolean failFor(
      @Nullable String missing, Schema schema, String keyword, Supplier<String> message) {
    if (findings != null) {
      findings.add(findings.place(), keyword, schema.location().child(keyword), missing, message);
    }
    return false;
  }

  /** As {@link #fail}, for one member of the object at hand. */
  boolean failAt(String key, Schema schema, String keyword, Supplier<String> message) {
    if (findings != null) {
      findings.add(
          findings.member(key, false), keyword, schema.location().child(keyword), null, message);
    }
    return false;
  }

  /** As {@link #fail}, for a {@code false} schema, which has no keyword of its own. */
  boolean forbid(Schema schema) {
    if (findings != null) {
      String keyword = schema.holder().isEmpty() ? "false" : schema.holder();
      findings.add(findings.place(), keyword, schema.location(), null, () -> "must be left out");
    }
    return false;
  }

  /** As {@link #failAt}, for a member that a closed object has no room for. */
  boolean unknownMember(String key, Cursor value, Schema schema, String keyword) {
    if (findings == null) {
      return false;
    }
    value.skip();
    return failAt(key, schema, keyword, findings.unknownMember(key, schema, keyword));
  }
}

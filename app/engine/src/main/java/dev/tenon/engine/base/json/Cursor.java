package dev.tenon.engine.base.json;

import dev.tenon.api.TenonException;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Stands on one value of a JSON text or tree. A scalar can be looked at any number of times. An
 * object or array is passed once: through {@link #children}, {@link #value} or {@link #skip}.
 */
public abstract sealed class Cursor permits TextCursor, TreeCursor {
  /** The {@link #bit} of a number that is written as an integer. */
  public static final int INTEGER_BIT = 1 << Kind.values().length;

  private Kind kind = Kind.NULL;
  private int bit;

  /** Moves a cursor through one object or array. Each child must be passed before the next. */
  public interface Children {
    /** Moves to the next member's value and gives its key, or null at the end. */
    @Nullable String nextMember();

    /**
     * Moves to the next member's value, if its key is in the table and can be told at a glance.
     * Null says nothing: ask {@link #nextMember()} then.
     *
     * @param previous the key of the member before, if that is in the table
     */
    default <K extends KnownKey> @Nullable K nextKnown(KeyTable<K> table, @Nullable K previous) {
      return null;
    }

    /** Moves to the next item, or says that there is none. */
    boolean nextItem();
  }

  public final Kind kind() {
    return kind;
  }

  /** One bit for the value's kind, at its index, or else {@link #INTEGER_BIT}. */
  public final int bit() {
    return bit;
  }

  final void standOn(Kind reached, int reachedBit) {
    kind = reached;
    bit = reachedBit;
  }

  final void standOn(Kind reached) {
    standOn(reached, 1 << reached.index());
  }

  public abstract Children children();

  /** An object's members, for one who cares only for those in the table. Others may be left out. */
  public Children atLeast(KeyTable<?> table) {
    return children();
  }

  /** The key of an object's first member, or null if it has none. The object is still to pass. */
  public abstract @Nullable String peekKey();

  /** As {@link #peekKey()}, but null too if that key is not in the table. */
  public <K extends KnownKey> @Nullable K peekKey(KeyTable<K> table) {
    String key = peekKey();
    return key == null ? null : table.get(key);
  }

  /** After {@code peekKey} gave one, that member's value if it is a string. */
  public abstract @Nullable String peekString();

  public abstract String string();

  /** Whether the number is known to be an integer that {@link #longValue} gives exactly. */
  public abstract boolean isLong();

  public abstract long longValue();

  public abstract BigDecimal decimal();

  /** The whole value as a tree. */
  public abstract JsonValue value();

  /** Passes the value, which must still be well-formed. */
  public abstract void skip();

  /**
   * Whether an object may repeat a key. Whoever goes through its members must then notice, which
   * costs nothing where the keys are looked up anyway, and throw {@link #repeatedKey}.
   */
  public abstract boolean mayRepeatKeys();

  public abstract TenonException repeatedKey();
}

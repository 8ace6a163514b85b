package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Cursor;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The meaning of one keyword, or of a few that one pass serves, for one kind of value. */
interface Check {
  /**
   * Judges the value under the cursor. A check passes an object or array whole, unless it fails in
   * a run that does not explain.
   *
   * @param evaluated where to mark the positions of the members or items that it evaluates, if an
   *     {@code unevaluated*} keyword is waiting to know
   */
  boolean test(Cursor value, Evaluation run, @Nullable BitSet evaluated);
}

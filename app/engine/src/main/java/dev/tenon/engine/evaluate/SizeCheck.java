package dev.tenon.engine.evaluate;

import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Size;
import dev.tenon.engine.schema.Wording;
import org.jspecify.annotations.Nullable;

/** A pair of keywords that bound a count. */
record SizeCheck(long min, long max, Complaint tooFew, Complaint tooMany) {

  /** For keywords such as {@code minItems}, by their second word. Null if any count will do. */
  static @Nullable SizeCheck of(Schema schema, Size size, String counted, String noun) {
    return size.equals(Size.ANY)
        ? null
        : new SizeCheck(
            size.min(),
            size.max(),
            new Complaint(
                schema,
                "min" + counted,
                () -> "must have at least " + Wording.count(size.min(), noun)),
            new Complaint(
                schema,
                "max" + counted,
                () -> "must have at most " + Wording.count(size.max(), noun)));
  }

  boolean test(int count, Run run) {
    return (count >= min && count <= max) || run.fail(count < min ? tooFew : tooMany);
  }
}

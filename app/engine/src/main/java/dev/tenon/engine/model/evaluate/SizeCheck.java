package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.schema.Wording;
import org.jspecify.annotations.Nullable;

/** A pair of keywords that bound a count. */
record SizeCheck(long min, long max, ErrorTemplate tooFew, ErrorTemplate tooMany) {

  /** For keywords such as {@code minItems}, by their second word. Null if any count will do. */
  static @Nullable SizeCheck of(Schema schema, SizeRange size, String counted, String noun) {
    return size.equals(SizeRange.ANY)
        ? null
        : new SizeCheck(
            size.min(),
            size.max(),
            new ErrorTemplate(
                schema,
                "min" + counted,
                () -> "must have at least " + Wording.count(size.min(), noun)),
            new ErrorTemplate(
                schema,
                "max" + counted,
                () -> "must have at most " + Wording.count(size.max(), noun)));
  }

  boolean test(int count, Evaluation run) {
    return (count >= min && count <= max) || run.fail(count < min ? tooFew : tooMany);
  }
}

package dev.tenon.engine.diff.proof;

import dev.tenon.engine.format.Format;
import dev.tenon.engine.pattern.EcmaPattern;
import dev.tenon.engine.schema.Bound;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Size;
import dev.tenon.engine.shape.Term;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that is known of a case's values, beyond the schemas that they satisfy or fail. */
sealed interface Fact {
  /** The length, or the count of members or items. */
  record Sized(Size size) implements Fact {}

  record Within(Bound bound) implements Fact {}

  record NoMultiple(BigDecimal divisor) implements Fact {}

  /** The value is none of so many listed ones. The evaluator is asked which they are. */
  record Unlisted(int count) implements Fact {}

  record Matching(EcmaPattern pattern, boolean matches) implements Fact {}

  record Malformed(Format format) implements Fact {}

  record Absent(String name) implements Fact {}

  /** Two items are equal. */
  record Repeats() implements Fact {}

  /** How many items satisfy a schema. */
  record Count(Schema schema, Size size) implements Fact {}

  record Taken(Union union, Schema branch) implements Fact {}

  /**
   * A member or item that is there.
   *
   * @param missedBy a schema that is known not to evaluate it, and has yet to be looked into
   * @param weighed the schemas whose {@code unevaluated} keyword has been applied to it
   */
  record Part(Spot spot, Term value, @Nullable Schema missedBy, List<Schema> weighed)
      implements Fact {
    Part(Spot spot, Term value) {
      this(spot, value, null, List.of());
    }

    Part at(Spot narrower) {
      return new Part(narrower, value, missedBy, weighed);
    }
  }
}

package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.engine.base.format.Format;
import dev.tenon.engine.base.pattern.EcmaPattern;
import dev.tenon.engine.model.schema.Bound;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.shape.Term;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that is known of a case's values, beyond the schemas that they satisfy or fail. */
sealed interface ValueFact {
  /** The length, or the count of members or items. */
  record Sized(SizeRange size) implements ValueFact {}

  record Within(Bound bound) implements ValueFact {}

  record NoMultiple(BigDecimal divisor) implements ValueFact {}

  /** The value is none of so many listed ones. The evaluator is asked which they are. */
  record Unlisted(int count) implements ValueFact {}

  record Matching(EcmaPattern pattern, boolean matches) implements ValueFact {}

  record Malformed(Format format) implements ValueFact {}

  record Absent(String name) implements ValueFact {}

  /** Two items are equal. */
  record Repeats() implements ValueFact {}

  /** How many items satisfy a schema. */
  record Count(Schema schema, SizeRange size) implements ValueFact {}

  record Taken(Union union, Schema branch) implements ValueFact {}

  /**
   * A member or item that is there.
   *
   * @param missedBy a schema that is known not to evaluate it, and has yet to be looked into
   * @param weighed the schemas whose {@code unevaluated} keyword has been applied to it
   */
  record Part(PartPosition position, Term value, @Nullable Schema missedBy, List<Schema> weighed)
      implements ValueFact {
    Part(PartPosition position, Term value) {
      this(position, value, null, List.of());
    }

    Part at(PartPosition narrower) {
      return new Part(narrower, value, missedBy, weighed);
    }
  }
}

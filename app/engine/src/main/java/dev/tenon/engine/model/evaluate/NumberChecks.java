package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Cursor;
import dev.tenon.engine.model.schema.Bound;
import dev.tenon.engine.model.schema.Decimals;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code integer}, the bounds and {@code multipleOf}, exactly, and on longs where that is exact.
 */
final class NumberChecks {
  private NumberChecks() {}

  /** Passes every number that is written as an integer, which its node knows without asking. */
  record IntegerCheck(FailingCheck wrongType) implements Check {
    @Override
    public boolean test(Cursor value, Evaluation run, @Nullable BitSet evaluated) {
      return value.bit() == Cursor.INTEGER_BIT
          || Decimals.isInteger(decimal(value, run))
          || wrongType.test(value, run, evaluated);
    }
  }

  static List<Check> of(Schema schema) {
    Keywords keywords = schema.keywords();
    List<Check> checks = new ArrayList<>();
    if (!keywords.types().hasFractions()) {
      checks.add(new IntegerCheck(FailingCheck.ofType(schema)));
    }
    keywords.numbers().bounds().forEach(bound -> checks.add(bound(schema, bound)));
    BigDecimal divisor = keywords.numbers().multipleOf();
    if (divisor != null) {
      ErrorTemplate remainder =
          new ErrorTemplate(schema, "multipleOf", () -> "must be a multiple of " + divisor);
      checks.add(
          (value, run, evaluated) -> {
            run.budget.spend(10L * divisor.precision());
            return Decimals.isMultiple(decimal(value, run), divisor) || run.fail(remainder);
          });
    }
    return checks;
  }

  private static Check bound(Schema schema, Bound bound) {
    boolean isLong = bound.value().scale() == 0 && bound.value().precision() < 19;
    long limit = isLong ? bound.value().longValue() : 0;
    ErrorTemplate beyond =
        new ErrorTemplate(schema, bound.keyword(), () -> "must be " + bound.phrase());
    return (value, run, evaluated) ->
        ((isLong && value.isLong())
                ? bound.allows(Long.compare(value.longValue(), limit))
                : bound.allows(decimal(value, run)))
            || run.fail(beyond);
  }

  private static BigDecimal decimal(Cursor value, Evaluation run) {
    BigDecimal number = value.decimal();
    run.budget.spend(number.precision() / 4);
    return number;
  }
}

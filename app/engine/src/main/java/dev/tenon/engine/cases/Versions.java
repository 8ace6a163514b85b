package dev.tenon.engine.cases;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.api.Case;
import dev.tenon.api.JsonValues;
import dev.tenon.engine.generate.Container;
import dev.tenon.engine.generate.Generator;
import dev.tenon.engine.json.Copies;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.shape.Choice;
import dev.tenon.engine.shape.Term;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.function.UnaryOperator;

/** The {@code schema_version} member of the cases, where the schema declares it. */
final class Versions {
  static final String POINTER = "/" + VERSION_MEMBER;

  private Versions() {}

  /** Has instances state the contract's version, where the schema leaves the number open. */
  static UnaryOperator<JsonValue> stamp(Term root, int version, Generator generator) {
    JsonValue number = Trees.number(BigDecimal.valueOf(version));
    Term member = new Container(generator, root, Kind.OBJECT).term(VERSION_MEMBER);
    if (!Choice.in(root).isEmpty() || !generator.accepts(member, number)) {
      return UnaryOperator.identity();
    }
    return instance ->
        instance instanceof JsonObject object
                && object.containsKey(VERSION_MEMBER)
                && !JsonValues.same(number, object.get(VERSION_MEMBER))
            ? Copies.with(object, VERSION_MEMBER, number)
            : instance;
  }

  /** Tries the versions before and after the contract's own. */
  static void probe(Spot member, int version, Generator generator, Ledger ledger) {
    if (member.depth() == 1 && member.token().equals(VERSION_MEMBER)) {
      // A bare schema has no version but the one that it demands.
      long current =
          !generator.accepts(member.term(), Trees.number(BigDecimal.valueOf(version)))
                  && generator.example(member.term()).orElse(null) instanceof JsonNumber demanded
                  && demanded
                          .bigDecimalValue()
                          .abs()
                          .compareTo(BigDecimal.valueOf(Integer.MAX_VALUE))
                      < 0
                  && demanded.isIntegral()
              ? demanded.intValue()
              : version;
      ledger.either(
          Case.Kind.OLDER_VERSION, member, POINTER, Trees.number(BigDecimal.valueOf(current - 1)));
      ledger.either(
          Case.Kind.FUTURE_VERSION, member, POINTER, Trees.number(BigDecimal.valueOf(current + 1)));
    }
  }
}

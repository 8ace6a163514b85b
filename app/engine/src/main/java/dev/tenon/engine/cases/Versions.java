package dev.tenon.engine.cases;

import dev.tenon.api.Case;
import dev.tenon.engine.generate.Container;
import dev.tenon.engine.generate.Generator;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.shape.Choice;
import dev.tenon.engine.shape.Term;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.function.UnaryOperator;

/** The {@code schema_version} member of the cases, where the schema declares it. */
final class Versions {
  private static final String NAME = "schema_version";
  static final String POINTER = "/" + NAME;

  private Versions() {}

  /** Has instances state the contract's version, where the schema leaves the number open. */
  static UnaryOperator<JsonValue> stamp(Term root, int version, Generator generator) {
    JsonValue number = Trees.number(BigDecimal.valueOf(version));
    Term member = new Container(generator, root, Kind.OBJECT).term(NAME);
    if (!Choice.in(root).isEmpty() || !generator.accepts(member, number)) {
      return UnaryOperator.identity();
    }
    return instance ->
        instance instanceof JsonObject object
                && object.containsKey(NAME)
                && !Trees.same(number, object.get(NAME))
            ? Spot.with(object, NAME, number)
            : instance;
  }

  /** Tries the versions before and after the contract's own. */
  static void probe(Spot member, int version, Ledger ledger) {
    if (member.depth() == 1 && member.token().equals(NAME)) {
      ledger.either(
          Case.Kind.OLDER_VERSION, member, POINTER, Trees.number(BigDecimal.valueOf(version - 1L)));
      ledger.either(
          Case.Kind.FUTURE_VERSION,
          member,
          POINTER,
          Trees.number(BigDecimal.valueOf(version + 1L)));
    }
  }
}

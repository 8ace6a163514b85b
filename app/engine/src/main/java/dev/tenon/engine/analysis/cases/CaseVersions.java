package dev.tenon.engine.analysis.cases;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.api.Case;
import dev.tenon.api.JsonValues;
import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.generate.ContainerValues;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.function.UnaryOperator;

/** The {@code schema_version} member of the cases, where the schema declares it. */
final class CaseVersions {
  static final String POINTER = "/" + VERSION_MEMBER;
  private static final BigDecimal LAST_VERSION = BigDecimal.valueOf(Integer.MAX_VALUE);

  private CaseVersions() {}

  /** Has instances state the contract's version, where the schema leaves the number open. */
  static UnaryOperator<JsonValue> stamp(Term root, int version, Generator generator) {
    JsonValue number = Trees.number(version);
    Term member = new ContainerValues(generator, root, Kind.OBJECT).term(VERSION_MEMBER);
    if (!Choice.in(root).isEmpty() || !generator.accepts(member, number)) {
      return UnaryOperator.identity();
    }
    return instance ->
        instance instanceof JsonObject object
                && object.containsKey(VERSION_MEMBER)
                && !JsonValues.same(number, object.get(VERSION_MEMBER))
            ? EditedCopies.with(object, VERSION_MEMBER, number)
            : instance;
  }

  /** Tries the versions before and after the contract's own. */
  static void probe(
      CaseLocation member, int version, Generator generator, CaseCollector collector) {
    if (member.depth() == 1 && member.token().equals(VERSION_MEMBER)) {
      // A bare schema has no version but the one that it demands.
      long current =
          !generator.accepts(member.term(), Trees.number(version))
                  && generator.example(member.term()).orElse(null) instanceof JsonNumber demanded
                  && demanded.bigDecimalValue().abs().compareTo(LAST_VERSION) < 0
                  && demanded.isIntegral()
              ? demanded.intValue()
              : version;
      collector.either(Case.Kind.OLDER_VERSION, member, POINTER, Trees.number(current - 1));
      collector.either(Case.Kind.FUTURE_VERSION, member, POINTER, Trees.number(current + 1));
    }
  }
}

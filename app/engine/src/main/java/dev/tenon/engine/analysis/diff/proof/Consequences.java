package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.shape.Term;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What follows from a value's satisfying one schema, beyond that schema's plain keywords. */
final class Consequences {

  private Consequences() {}

  static ProofCase of(Schema atom, ProofCase start) {
    ProofCase result = start;
    Keywords.Logic logic = atom.keywords().logic();
    int dependents = atom.keywords().objects().dependents().size() + logic.dependents().size();
    if (start.kind() == Kind.OBJECT && !start.prover().skips(dependents)) {
      for (Keywords.DependentNames each : atom.keywords().objects().dependents()) {
        for (String name : each.names()) {
          result = result.fork(given(each.trigger(), at -> at.having(name)));
        }
      }
      for (Keywords.DependentSchema each : logic.dependents()) {
        result = result.fork(given(each.trigger(), at -> at.assume(each.schema())));
      }
    }
    Keywords.Contains contains = atom.keywords().arrays().contains();
    if (start.kind() == Kind.ARRAY && contains != null) {
      result = counting(contains.schema(), contains.count(), result);
    }
    Schema condition = logic.condition();
    if (condition != null && !start.prover().hasty) {
      result =
          result.fork(
              any ->
                  List.of(
                      at -> assume(at.assume(condition), logic.then()),
                      at -> assume(at.bar(condition), logic.otherwise())));
    }
    for (Union union : Union.in(atom)) {
      result = result.fork(union);
    }
    return logic.not() == null ? result : result.bar(logic.not());
  }

  /** That so many items satisfy a schema. */
  static ProofCase counting(Schema schema, SizeRange count, ProofCase at) {
    ProofCase counted =
        at.with(new ValueFact.Count(schema, count))
            .with(new ValueFact.Sized(new SizeRange(count.min(), Long.MAX_VALUE)));
    return count.min() == 0
        ? counted
        : counted.with(new ValueFact.Part(new PartPosition.Onward(0), Term.of(schema)));
  }

  private static CaseSplit given(String trigger, UnaryOperator<ProofCase> consequence) {
    return any ->
        List.of(
            at -> at.with(new ValueFact.Absent(trigger)),
            at -> consequence.apply(at.having(trigger)));
  }

  /** That a condition holds or fails, and with it what the case's own schemas make of that. */
  static ProofCase deciding(Schema condition, boolean holds, ProofCase start) {
    EquivalentSchemas likeness = start.prover().likeness;
    start.prover().budget.spend(20L * start.term().atoms().size());
    ProofCase result = holds ? start.assume(condition) : start.bar(condition);
    int decided = likeness.of(condition);
    for (Keywords.Logic logic : start.rules(Keywords::logic).toList()) {
      if (likeness.of(logic.condition()) == decided) {
        result = assume(result, holds ? logic.then() : logic.otherwise());
      }
    }
    return result;
  }

  private static ProofCase assume(ProofCase at, @Nullable Schema schema) {
    return schema == null ? at : at.assume(schema);
  }
}

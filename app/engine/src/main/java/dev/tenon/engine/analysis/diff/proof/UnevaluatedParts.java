package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reasons about {@code unevaluatedProperties} and {@code unevaluatedItems}. */
final class UnevaluatedParts {
  /** The conditions under which one subschema applies, each as a way to affirm and to deny it. */
  private record Guard(
      List<UnaryOperator<ProofCase>> affirmations, List<UnaryOperator<ProofCase>> denials) {
    Guard and(UnaryOperator<ProofCase> affirm, UnaryOperator<ProofCase> deny) {
      return new Guard(ProofCase.plus(affirmations, affirm), ProofCase.plus(denials, deny));
    }

    Guard and(Schema schema) {
      return and(at -> at.assume(schema), at -> at.bar(schema));
    }

    Guard andNot(Schema schema) {
      return and(at -> at.bar(schema), at -> at.assume(schema));
    }

    Guard andHaving(String name) {
      return and(at -> at.having(name), at -> at.with(new ValueFact.Absent(name)));
    }

    ProofCase affirm(ProofCase start) {
      ProofCase result = start;
      for (UnaryOperator<ProofCase> affirmation : affirmations) {
        result = affirmation.apply(result);
      }
      return result;
    }
  }

  private final Schema owner;
  private final PartPosition position;
  private final ProofCase at;
  private final boolean surely;
  private final List<Guard> guards = new ArrayList<>();

  /** Finds the guards under which the position is evaluated: surely, or else possibly. */
  private UnevaluatedParts(Schema owner, PartPosition position, ProofCase at, boolean surely) {
    this.owner = owner;
    this.position = position;
    this.at = at;
    this.surely = surely;
    walk(owner, new Guard(List.of(), List.of()));
  }

  static @Nullable Schema of(Schema schema, Kind kind) {
    Keywords keywords = schema.keywords();
    return kind == Kind.OBJECT ? keywords.objects().unevaluated() : keywords.arrays().unevaluated();
  }

  /** The next split that these keywords call for, once a part's position is fully split. */
  static Optional<CaseSplit> split(ValueFact.Part part, ProofCase at) {
    Schema missedBy = part.missedBy();
    if (missedBy != null) {
      return Optional.of(any -> List.of(each -> missed(part, missedBy, each)));
    }
    return at.term().atoms().stream()
        .filter(atom -> of(atom, at.kind()) != null && !part.weighed().contains(atom))
        .findFirst()
        .map(atom -> any -> weigh(part, atom, at));
  }

  /** Nothing that would evaluate the part applies. */
  private static ProofCase missed(ValueFact.Part part, Schema owner, ProofCase at) {
    ProofCase result =
        at.replacing(part, new ValueFact.Part(part.position(), part.value(), null, part.weighed()));
    for (Guard guard : new UnevaluatedParts(owner, part.position(), at, true).guards) {
      result = result.fork(any -> guard.denials());
    }
    return result;
  }

  /** Either the part satisfies the keyword, or something evaluates it. */
  private static List<UnaryOperator<ProofCase>> weigh(
      ValueFact.Part part, Schema owner, ProofCase start) {
    List<Schema> weighed = ProofCase.plus(part.weighed(), owner);
    ValueFact.Part evaluated = new ValueFact.Part(part.position(), part.value(), null, weighed);
    ValueFact.Part left =
        new ValueFact.Part(
            part.position(), part.value().and(Term.of(of(owner, start.kind()))), owner, weighed);
    List<UnaryOperator<ProofCase>> options = new ArrayList<>();
    options.add(at -> at.replacing(part, left));
    for (Guard guard : new UnevaluatedParts(owner, part.position(), start, false).guards) {
      options.add(at -> guard.affirm(at.replacing(part, evaluated)));
    }
    return options;
  }

  private void walk(Schema schema, Guard guard) {
    at.prover().budget.spend(50);
    Term term = Term.of(schema);
    if (evaluates(term)) {
      guards.add(guard);
      return;
    }
    for (Schema atom : term.atoms()) {
      Keywords.Logic logic = atom.keywords().logic();
      Stream.concat(logic.anyOf().stream(), logic.oneOf().stream())
          .forEach(branch -> walk(branch, guard.and(branch)));
      Schema condition = logic.condition();
      if (condition != null) {
        walk(condition, guard.and(condition));
        if (logic.then() != null) {
          walk(logic.then(), guard.and(condition).and(logic.then()));
        }
        if (logic.otherwise() != null) {
          walk(logic.otherwise(), guard.andNot(condition).and(logic.otherwise()));
        }
      }
      if (at.kind() == Kind.OBJECT) {
        logic
            .dependents()
            .forEach(
                each -> walk(each.schema(), guard.andHaving(each.trigger()).and(each.schema())));
      }
    }
  }

  private boolean evaluates(Term term) {
    Term applied = surely ? position.sure(term, at.prover()) : position.possible(term, at.prover());
    return !applied.isBlank()
        || term.atoms().stream()
            .anyMatch(
                atom ->
                    (!atom.equals(owner) && of(atom, at.kind()) != null)
                        || (!surely
                            && at.kind() == Kind.ARRAY
                            && atom.keywords().arrays().contains() != null));
  }
}

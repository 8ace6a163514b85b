package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One {@code anyOf} or {@code oneOf}. As a fork, it is the value's choice of a branch. */
record Union(Schema owner, boolean onlyOne) implements CaseSplit {

  static List<Union> in(Schema atom) {
    return Stream.of(new Union(atom, false), new Union(atom, true))
        .filter(union -> !union.branches().isEmpty())
        .toList();
  }

  List<Schema> branches() {
    Keywords.Logic logic = owner.keywords().logic();
    return onlyOne ? logic.oneOf() : logic.anyOf();
  }

  @Override
  public List<UnaryOperator<ProofCase>> options(ProofCase at) {
    List<UnaryOperator<ProofCase>> options = new ArrayList<>();
    branches().forEach(branch -> options.add(each -> take(branch, each)));
    return options;
  }

  ProofCase take(Schema branch, ProofCase at) {
    ProofCase taken = at.with(new ValueFact.Taken(this, branch));
    if (onlyOne && !at.prover().exclusiveUnions.isCertain(this, at)) {
      taken =
          taken.later(
              each -> each.barAll(branches().stream().filter(b -> !b.equals(branch)).toList()));
    }
    return taken.assume(branch);
  }
}

package dev.tenon.engine.analysis.diff.proof;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.engine.base.pattern.EcmaPattern;
import dev.tenon.engine.model.schema.Schema;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Splits a part whose key or index is vague, until each schema of the case treats it in one way.
 */
final class PositionSplitter {
  private PositionSplitter() {}

  static Optional<CaseSplit> of(ValueFact.Part part, ProofCase at) {
    List<PartPosition> positions = List.of();
    if (part.position() instanceof PartPosition.OtherKey key) {
      positions = keys(key, part, at);
    } else if (part.position() instanceof PartPosition.Onward onward) {
      positions = indexes(onward, part, at);
    }
    List<UnaryOperator<ProofCase>> options = new ArrayList<>();
    positions.forEach(position -> options.add(each -> each.replacing(part, part.at(position))));
    return options.isEmpty() ? UnevaluatedParts.split(part, at) : Optional.of(any -> options);
  }

  private static List<PartPosition> indexes(
      PartPosition.Onward position, ValueFact.Part part, ProofCase at) {
    int prefix =
        concerned(part, at)
            .mapToInt(each -> each.keywords().arrays().prefix().size())
            .max()
            .orElse(0);
    List<PartPosition> positions = new ArrayList<>();
    if (prefix > position.index()) {
      IntStream.range(position.index(), prefix)
          .forEach(index -> positions.add(new PartPosition.Index(index)));
      positions.add(new PartPosition.Onward(prefix));
    }
    return positions;
  }

  private static List<PartPosition> keys(
      PartPosition.OtherKey key, ValueFact.Part part, ProofCase at) {
    Prover prover = at.prover();
    Set<String> names = new LinkedHashSet<>();
    List<EcmaPattern> patterns = new ArrayList<>();
    concerned(part, at)
        .forEach(
            schema -> {
              names.addAll(prover.named(schema));
              schema.keywords().objects().patterns().forEach(each -> patterns.add(each.pattern()));
            });
    for (SourceSchemas.Keys keys : ObjectContradictions.limits(at)) {
      names.addAll(keys.names());
      patterns.addAll(keys.patterns());
    }
    if (at.goal().overlooks(VERSION_MEMBER)) {
      names.add(VERSION_MEMBER);
    }
    prover.budget.spend(5L * (names.size() + patterns.size()));
    List<PartPosition> positions = new ArrayList<>();
    if (!key.excluded().containsAll(names)) {
      names.stream()
          .filter(name -> key.mayBe(name, prover))
          .map(PartPosition.Key::new)
          .forEach(positions::add);
      names.addAll(key.excluded());
      positions.add(new PartPosition.OtherKey(key.text(), names, key.patterns()));
      return positions;
    }
    if (prover.skips(patterns.size())) {
      return positions;
    }
    patterns.stream()
        .filter(pattern -> !key.knows(pattern, true) && !key.knows(pattern, false))
        .findFirst()
        .ifPresent(each -> positions.addAll(List.of(key.with(each, false), key.with(each, true))));
    return positions;
  }

  private static Stream<Schema> concerned(ValueFact.Part part, ProofCase at) {
    return Stream.concat(at.term().atoms().stream(), Stream.ofNullable(part.missedBy()))
        .flatMap(
            schema ->
                UnevaluatedParts.of(schema, at.kind()) == null
                    ? Stream.of(schema)
                    : schema.inPlaceClosure().stream());
  }
}

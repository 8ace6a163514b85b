package dev.tenon.engine.diff.proof;

import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.shape.Term;
import jakarta.json.JsonValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Recognises unions of which no value can satisfy two branches, without trying every pair. */
final class Exclusion {
  /**
   * What keeps the branches apart.
   *
   * @param tags members whose value tells the branches apart, provided that it is there
   */
  private record Grounds(boolean certain, List<String> tags) {}

  private final Prover prover;
  private final Map<List<Object>, Grounds> known = new HashMap<>();

  Exclusion(Prover prover) {
    this.prover = prover;
  }

  boolean isCertain(Union union, Case at) {
    Grounds grounds =
        known.computeIfAbsent(List.of(union, at.kind()), key -> grounds(union, at.kind()));
    return grounds.certain()
        || grounds.tags().stream().anyMatch(tag -> prover.requires(at.term(), tag));
  }

  private Grounds grounds(Union union, Kind kind) {
    List<Term> rivals =
        union.branches().stream()
            .map(Term::of)
            .filter(branch -> prover.typing.allowed(branch).has(kind))
            .toList();
    if (rivals.size() < 2 || differ(rivals, branch -> branch)) {
      return new Grounds(true, List.of());
    }
    List<String> tags =
        rivals.get(0).atoms().stream()
            .flatMap(atom -> atom.keywords().objects().properties().keySet().stream())
            .filter(name -> kind == Kind.OBJECT)
            .filter(name -> differ(rivals, branch -> new Spot.Key(name).sure(branch, prover)))
            .toList();
    // One branch may do without the tag: any other that the value satisfies requires it.
    return new Grounds(
        tags.stream()
            .anyMatch(tag -> rivals.stream().filter(b -> !prover.requires(b, tag)).count() < 2),
        tags);
  }

  private boolean differ(List<Term> rivals, UnaryOperator<Term> part) {
    Map<String, Integer> owners = new HashMap<>();
    for (int index = 0; index < rivals.size(); index++) {
      List<JsonValue> values = prover.typing.literals(part.apply(rivals.get(index)));
      if (values == null) {
        return false;
      }
      for (JsonValue value : values) {
        Integer owner = owners.put(Trees.key(value), index);
        if (owner != null && owner != index) {
          return false;
        }
      }
    }
    return true;
  }
}

package dev.tenon.engine.model.generate;

import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds why the value built from a partial container is not valid, and what could mend that. */
final class ContainerFixes {
  private final PartialContainer partial;
  private final JsonValue value;
  private final Generator generator;
  private final TermEvaluator judge;

  ContainerFixes(PartialContainer partial, JsonValue value, Generator generator) {
    this.partial = partial;
    this.value = value;
    this.generator = generator;
    this.judge = generator.judge;
  }

  /** The partial containers that would each mend the first fault; nothing if no cause is found. */
  Optional<Stream<PartialContainer>> find() {
    return dependency().or(this::choice).or(this::barred).or(this::overlap);
  }

  private Optional<Stream<PartialContainer>> dependency() {
    return partial.term.atoms().stream()
        .flatMap(atom -> atom.keywords().logic().dependents().stream())
        .filter(each -> value instanceof JsonObject object && object.containsKey(each.trigger()))
        .map(each -> Term.of(each.schema()))
        .filter(needed -> !judge.includes(partial.term, needed))
        .findFirst()
        .map(needed -> Stream.of(partial.and(needed)));
  }

  private Optional<Stream<PartialContainer>> choice() {
    return judge.open(partial.term).stream()
        .filter(choice -> !judge.holds(choice, value))
        .findFirst()
        .map(choice -> choice.options().stream().map(partial::and));
  }

  private Optional<Stream<PartialContainer>> barred() {
    return TermEvaluator.barred(partial.term).stream()
        .filter(barred -> !partial.breached.contains(barred) && judge.accepts(barred, value))
        .findFirst()
        .map(barred -> InvalidContainers.of(barred, partial, generator));
  }

  /** Where two branches of a {@code oneOf} match, one is kept and a rival is barred. */
  private Optional<Stream<PartialContainer>> overlap() {
    for (Schema atom : partial.term.atoms()) {
      List<Schema> branches = atom.keywords().logic().oneOf();
      List<Schema> matching = branches.stream().filter(each -> judge.accepts(each, value)).toList();
      if (matching.size() > 1) {
        List<Schema> taken =
            branches.stream().filter(each -> judge.includes(partial.term, Term.of(each))).toList();
        return Optional.of(
            (taken.isEmpty() ? branches : taken)
                .stream().flatMap(kept -> keep(kept, matching).stream()));
      }
    }
    return Optional.empty();
  }

  private Optional<PartialContainer> keep(Schema kept, List<Schema> matching) {
    return matching.stream()
        .filter(rival -> !rival.equals(kept) && !partial.term.barred().contains(rival))
        .findFirst()
        .map(rival -> partial.and(Term.of(kept)).and(Term.not(rival)));
  }
}

package dev.tenon.engine.generate;

import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.shape.Term;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds why an object or array built from a sketch is not valid, and how the sketch could change.
 */
final class Repairs {
  private final Sketch sketch;
  private final JsonValue value;
  private final Generator generator;
  private final Judge judge;

  Repairs(Sketch sketch, JsonValue value, Generator generator, Judge judge) {
    this.sketch = sketch;
    this.value = value;
    this.generator = generator;
    this.judge = judge;
  }

  /** The sketches that would each mend the first fault; nothing if no cause is found. */
  Optional<Stream<Sketch>> find() {
    return dependency().or(this::choice).or(this::barred).or(this::overlap);
  }

  private Optional<Stream<Sketch>> dependency() {
    return sketch.term.atoms().stream()
        .flatMap(atom -> atom.keywords().logic().dependents().stream())
        .filter(each -> value instanceof JsonObject object && object.containsKey(each.trigger()))
        .map(each -> Term.of(each.schema()))
        .filter(needed -> !judge.includes(sketch.term, needed))
        .findFirst()
        .map(needed -> Stream.of(sketch.and(needed)));
  }

  private Optional<Stream<Sketch>> choice() {
    return judge.open(sketch.term).stream()
        .filter(choice -> !judge.holds(choice, value))
        .findFirst()
        .map(choice -> choice.options().stream().map(sketch::and));
  }

  private Optional<Stream<Sketch>> barred() {
    return Judge.barred(sketch.term).stream()
        .filter(barred -> !sketch.breached.contains(barred) && judge.accepts(barred, value))
        .findFirst()
        .map(barred -> Breaches.of(barred, sketch, generator, judge));
  }

  /** Where two branches of a {@code oneOf} match, one is kept and a rival is barred. */
  private Optional<Stream<Sketch>> overlap() {
    for (Schema atom : sketch.term.atoms()) {
      List<Schema> branches = atom.keywords().logic().oneOf();
      List<Schema> matching = branches.stream().filter(each -> judge.accepts(each, value)).toList();
      if (matching.size() > 1) {
        List<Schema> taken =
            branches.stream().filter(each -> judge.includes(sketch.term, Term.of(each))).toList();
        return Optional.of(
            (taken.isEmpty() ? branches : taken)
                .stream().flatMap(kept -> keep(kept, matching).stream()));
      }
    }
    return Optional.empty();
  }

  private Optional<Sketch> keep(Schema kept, List<Schema> matching) {
    return matching.stream()
        .filter(rival -> !rival.equals(kept) && !sketch.term.barred().contains(rival))
        .findFirst()
        .map(rival -> sketch.and(Term.of(kept)).and(Term.not(rival)));
  }
}

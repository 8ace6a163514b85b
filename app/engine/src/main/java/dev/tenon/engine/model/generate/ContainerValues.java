package dev.tenon.engine.model.generate;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonValue;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The objects or the arrays of one term: their parts, and values with a chosen part or size. */
public final class ContainerValues {
  private final Generator generator;
  private final PartialContainer partial;

  public ContainerValues(Generator generator, Term term, Kind kind) {
    this.generator = generator;
    this.partial = new PartialContainer(kind, term);
  }

  /** The counts of members or items that the term's own keywords allow. */
  public SizeRange size() {
    return partial.declaredSize(generator.judge);
  }

  /** The members that an object must have once it has this one. */
  public List<String> neededWith(String key) {
    return generator.judge.summary(partial.term).neededWith(key);
  }

  /** The keys or indexes that stand for all: those spelt out, then some for the rest. */
  public List<String> parts() {
    return generator.parts(partial);
  }

  /** What the member or item must satisfy, leaving open choices aside. */
  public Term term(String part) {
    return generator.term(partial, part);
  }

  /** The plainest valid value that has these parts and passes a further test. */
  public Optional<JsonValue> having(Collection<String> parts, Predicate<JsonValue> wanted) {
    PartialContainer demanding = partial;
    for (String part : parts) {
      demanding = demanding.demand(part, Term.ANY);
    }
    return generator.complete(demanding, wanted);
  }

  /** Values of exactly this size. They are not confirmed, since the size may be a wrong one. */
  public Stream<JsonValue> ofSize(long count) {
    return Stream.<Supplier<Optional<JsonValue>>>of(
            () -> generator.complete(partial.atLeast(count).atMost(count), any -> true),
            () -> generator.build(partial, new SizeRange(count, count)))
        .map(Supplier::get)
        .flatMap(Optional::stream);
  }
}

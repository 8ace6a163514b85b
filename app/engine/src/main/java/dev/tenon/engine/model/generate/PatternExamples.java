package dev.tenon.engine.model.generate;

import dev.tenon.api.TenonException;
import dev.tenon.engine.base.format.Format;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.pattern.EcmaPattern;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import jakarta.json.JsonString;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Shows a model what a pattern asks for. The text comes from the schema alone. */
public final class PatternExamples {
  private static final int LONG_PATTERN = 100;
  private static final int LONG_BESIDE_FORMAT = 60;

  private static final int MAX_LENGTH = 80;

  private static final int TRIES = 24;

  /** The formats that generators spell out as a pattern, at times without naming them. */
  private static final List<Format> SPELT_OUT =
      List.of(Format.DATE_TIME, Format.DATE, Format.UUID, Format.EMAIL, Format.URI, Format.IPV4);

  /** An example is only a help, so the searches share a small budget and never refuse. */
  private final Budget budget = new Budget(5_000_000);

  /** Whether a model can make more of an example than of the pattern's text. */
  public static boolean isLong(EcmaPattern pattern) {
    return pattern.source().length() > LONG_PATTERN;
  }

  /** Whether a schema's pattern looks like a generator's spelling of the format beside it. */
  public boolean spellsOutFormat(Schema atom) {
    EcmaPattern pattern = atom.keywords().strings().pattern();
    return pattern != null
        && pattern.source().length() > LONG_BESIDE_FORMAT
        && first(() -> format(atom).map(PatternExamples::sample), List.of(atom)).isPresent();
  }

  /** A short text that the schemas' keywords for strings accept, if one is soon found. */
  public Optional<String> of(Collection<Schema> atoms) {
    return first(() -> atoms.stream().flatMap(PatternExamples::natural), atoms)
        .or(() -> first(() -> generated(new StringGenerator(atoms, budget)), atoms));
  }

  private Optional<String> first(Supplier<Stream<String>> texts, Collection<Schema> atoms) {
    try {
      return texts
          .get()
          .filter(text -> isReadable(text) && atoms.stream().allMatch(atom -> accepts(atom, text)))
          .findFirst();
    } catch (TenonException outOfSteps) {
      return Optional.empty();
    }
  }

  /** The author's own examples, then those of the format that the pattern may stand for. */
  private static Stream<String> natural(Schema atom) {
    EcmaPattern pattern = atom.keywords().strings().pattern();
    Stream<Format> unnamed =
        pattern != null && isLong(pattern) ? SPELT_OUT.stream() : Stream.empty();
    return Stream.concat(
        atom.examples().stream()
            .filter(JsonString.class::isInstance)
            .map(example -> ((JsonString) example).getString()),
        Stream.concat(format(atom), unnamed).map(PatternExamples::sample));
  }

  private static Stream<String> generated(StringGenerator generator) {
    if (generator.length().min() > MAX_LENGTH) {
      return Stream.empty();
    }
    return Stream.concat(
        generator.boundaries(List.of()).limit(TRIES / 4), generator.series(0).limit(TRIES));
  }

  private static Stream<Format> format(Schema atom) {
    return Optional.ofNullable(atom.keywords().strings().format()).flatMap(Format::named).stream();
  }

  private static String sample(Format format) {
    return FormatSamples.numbered(format, 0);
  }

  private static boolean isReadable(String text) {
    return !text.isBlank()
        && text.length() <= MAX_LENGTH
        && text.codePoints()
            .noneMatch(
                c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE);
  }

  private boolean accepts(Schema atom, String text) {
    Keywords.StringRules rules = atom.keywords().strings();
    EcmaPattern pattern = rules.pattern();
    Format format = rules.asserted();
    return rules.length().allows(text.codePointCount(0, text.length()))
        && (pattern == null || pattern.find(text, budget))
        && (format == null || format.test(text, budget));
  }
}

package dev.tenon.engine.model.generate;

import dev.tenon.engine.base.format.Format;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.pattern.EcmaPattern;
import dev.tenon.engine.base.pattern.PatternOverlap;
import dev.tenon.engine.base.pattern.PatternSampler;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SizeRange;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Texts that are likely to satisfy a term's own keywords. */
public final class StringGenerator {
  private static final int MAX_LENGTH = 100_000;

  /** Texts of which one or another fails most patterns and formats. */
  private static final List<String> ODD =
      List.of("", "a", "A", "0", "!", " ", "é", "\n", "a b", "(", "%", "{", "~");

  private static final String PLAIN = "text";
  private static final int TRIES = 12;

  private final SizeRange length;
  private final List<PatternSampler> samplers = new ArrayList<>();
  private final List<Format> formats = new ArrayList<>();
  private final Budget budget;

  public StringGenerator(Collection<Schema> atoms, Budget budget) {
    this.budget = budget;
    SizeRange common = SizeRange.ANY;
    for (Schema atom : atoms) {
      Keywords.StringRules rules = atom.keywords().strings();
      common = common.and(rules.length());
      if (rules.pattern() != null) {
        samplers.add(new PatternSampler(rules.pattern(), budget));
      }
      // A format that is not checked still says what a natural value looks like.
      Optional.ofNullable(rules.format()).flatMap(Format::named).ifPresent(formats::add);
    }
    this.length = common;
  }

  public SizeRange length() {
    return length;
  }

  /** The plainest texts, then those at the ends of the length and of other schemas' lengths. */
  Stream<String> boundaries(List<Schema> others) {
    List<Supplier<Stream<String>>> sources = new ArrayList<>();
    sources.add(() -> formats.stream().map(format -> FormatSamples.numbered(format, 0)));
    for (Format format : formats) {
      int usual = FormatSamples.numbered(format, 0).length();
      sources.add(() -> FormatSamples.ofLength(format, fitted(usual)));
    }
    sources.add(() -> samplers.stream().map(sampler -> sampler.sample(fitted(1), 0)));
    sources.add(() -> ofLength(fitted(PLAIN.length())));
    sources.add(() -> ofLength(length.min()));
    sources.add(() -> length.isBounded() ? ofLength(length.max()) : Stream.empty());
    sources.add(this::odd);
    for (Schema other : others) {
      SizeRange theirs = other.keywords().strings().length();
      sources.add(() -> theirs.min() > 0 ? ofLength(theirs.min() - 1) : Stream.empty());
      sources.add(() -> theirs.isBounded() ? ofLength(theirs.max() + 1) : Stream.empty());
    }
    return sources.stream().flatMap(Supplier::get);
  }

  /** Texts of exactly this length, whether or not the length is allowed. */
  public Stream<String> ofLength(long count) {
    if (count < 0 || count > MAX_LENGTH) {
      return Stream.empty();
    }
    int wanted = (int) count;
    int tries = samplers.isEmpty() ? 1 : wanted > 1000 ? 2 : TRIES;
    return Stream.concat(
            formats.stream().flatMap(format -> FormatSamples.ofLength(format, wanted)),
            IntStream.range(0, tries).mapToObj(variant -> sample(wanted, variant)))
        .filter(text -> lengthOf(text) == wanted)
        .distinct();
  }

  /** Texts of an allowed length that are unlike the plain ones. */
  public Stream<String> odd() {
    return ODD.stream().map(text -> text.repeat(Math.max(1, fitted(1))));
  }

  /** The plainest text, ending in each sort of character that another schema's pattern knows. */
  Stream<String> against(Schema other) {
    EcmaPattern pattern = other.keywords().strings().pattern();
    if (pattern == null) {
      return Stream.empty();
    }
    String plain = boundaries(List.of()).findFirst().orElse("");
    String start =
        plain.substring(0, plain.offsetByCodePoints(0, Math.max(0, lengthOf(plain) - 1)));
    return new PatternOverlap(List.of(), List.of(pattern), budget)
        .characters().stream()
            .filter(c -> Character.getType(c) != Character.SURROGATE)
            .limit(TRIES)
            .map(c -> start + Character.toString(c));
  }

  /** Texts that mostly differ from each other. */
  public Stream<String> series(int count) {
    return IntStream.rangeClosed(1, count + (samplers.isEmpty() ? 0 : 4 * TRIES))
        .mapToObj(this::numbered);
  }

  private String numbered(int number) {
    if (!formats.isEmpty() && (samplers.isEmpty() || number % 4 == 1)) {
      return FormatSamples.numbered(formats.get(0), number);
    }
    if (!samplers.isEmpty()) {
      return sample(fitted(1 + number % 24), number);
    }
    String digits = Integer.toString(number, length.max() < 6 ? Character.MAX_RADIX : 10);
    return padded("", fitted(PLAIN.length() + digits.length()) - digits.length()) + digits;
  }

  /** A pattern that is open at one end leaves room for padding there, or for another pattern. */
  private String sample(int wanted, int variant) {
    if (samplers.isEmpty()) {
      return padded("", wanted);
    }
    int turn = variant % (samplers.size() + 1);
    String text =
        turn < samplers.size()
            ? samplers.get(turn).sample(wanted, variant)
            : samplers.stream()
                .map(each -> each.sample(wanted / samplers.size(), variant))
                .collect(Collectors.joining());
    return switch (variant % 3) {
      case 0 -> padded(text, wanted);
      case 1 -> padded("", wanted - lengthOf(text)) + text;
      default -> text;
    };
  }

  private String padded(String text, int wanted) {
    int missing = Math.max(0, wanted - lengthOf(text));
    budget.spend(1 + missing / 16);
    return text + PLAIN.repeat(missing / PLAIN.length() + 1).substring(0, missing);
  }

  private int fitted(int wanted) {
    return (int) Math.min(MAX_LENGTH, Math.max(length.min(), Math.min(length.max(), wanted)));
  }

  private static int lengthOf(String text) {
    return text.codePointCount(0, text.length());
  }
}

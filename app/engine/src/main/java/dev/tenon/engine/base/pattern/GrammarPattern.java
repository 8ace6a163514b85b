package dev.tenon.engine.base.pattern;

import static dev.tenon.engine.base.pattern.PatternNode.UNBOUNDED;

import dev.tenon.engine.base.pattern.PatternNode.Assertion;
import dev.tenon.engine.base.pattern.PatternNode.Chars;
import dev.tenon.engine.base.pattern.PatternNode.Choice;
import dev.tenon.engine.base.pattern.PatternNode.Repeat;
import dev.tenon.engine.base.pattern.PatternNode.Sequence;
import dev.tenon.spi.RegexFeature;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A pattern rewritten for a vendor that turns it into a grammar. It describes the whole string with
 * only classes, groups, alternatives and greedy repeats, and accepts all that the original does,
 * unless it {@link #isNarrowed}.
 */
public final class GrammarPattern {
  /** A longer original is not looked at. */
  public static final int MAX_SOURCE = 4_000;

  /** A longer one costs the model more than it helps, and makes too many grammar rules. */
  private static final int MAX_LENGTH = 2_000;

  /** A class with more edges than this, such as a Unicode property, takes all beyond ASCII. */
  private static final int MAX_EDGES = 128;

  private static final int SHORT_MATCH = 2;

  private static final CodePoints BEYOND_ASCII = CodePoints.ranges(0x80, Character.MAX_CODE_POINT);
  private static final PatternNode NOTHING = new Sequence(List.of());
  private static final PatternNode ANY_TEXT = repeat(new Chars(CodePoints.ANY), 0, UNBOUNDED);

  private final PatternNode root;
  private final int maxBefore;
  private long countsLeft;
  private boolean exact = true;
  private boolean holdsLength;
  private boolean narrowed;

  private GrammarPattern(
      EcmaPattern pattern, long minLength, long maxLength, int maxCount, int maxBefore) {
    countsLeft = maxCount;
    this.maxBefore = minLength < maxBefore ? (int) Math.min(maxBefore, maxLength) : UNBOUNDED;
    PatternNode whole =
        padded(padded(withoutLooks(pattern.root()), Assertion.START), Assertion.END);
    narrowed &= maxBefore < maxLength;
    PatternNode simple = simplified(whole);
    root = counted(withLength(simple, minLength, maxLength, maxCount));
  }

  /**
   * Rewrites a pattern, unless it has a backreference, a class of nothing that JSON text can hold,
   * or too long a spelling.
   *
   * @param minLength with {@code maxLength}, bounds on the string to build in where that is simple
   * @param maxCount what the counts of all its repeats may add up to
   * @param maxBefore the most characters before a match that may start anywhere
   */
  public static Optional<GrammarPattern> of(
      EcmaPattern pattern, long minLength, long maxLength, int maxCount, int maxBefore) {
    if (pattern.features().contains(RegexFeature.BACKREFERENCE)
        || pattern.source().length() > MAX_SOURCE) {
      return Optional.empty();
    }
    return Optional.of(new GrammarPattern(pattern, minLength, maxLength, maxCount, maxBefore))
        .filter(each -> GrammarPatternWriter.canWrite(each.root))
        .filter(each -> GrammarPatternWriter.JSON_TEXT.write(each.root).length() <= MAX_LENGTH);
  }

  /** The pattern for the string's value, as JSON Schema means one. */
  public String text() {
    return GrammarPatternWriter.VALUE.write(root);
  }

  /** Turns a {@link #text} into the pattern for what stands between the string's quotes in JSON. */
  public static String forJsonText(String text) {
    return GrammarPatternWriter.JSON_TEXT.write(
        new GrammarPattern(EcmaPattern.compile(text), 0, Long.MAX_VALUE, UNBOUNDED, UNBOUNDED)
            .root);
  }

  /** Whether it accepts nothing that the original rejects. */
  public boolean isExact() {
    return exact;
  }

  /** Whether it rejects strings whose match starts late. */
  public boolean isNarrowed() {
    return narrowed;
  }

  /** Whether it accepts only strings within the bounds on length. */
  public boolean holdsLength() {
    return holdsLength;
  }

  /** Leaves out groups, and the conditions that take no character, apart from the anchors. */
  private PatternNode withoutLooks(PatternNode node) {
    if (node instanceof PatternNode.Group group) {
      return withoutLooks(group.body());
    }
    if (node instanceof Sequence sequence) {
      return sequence(sequence.items().stream().map(this::withoutLooks));
    }
    if (node instanceof Choice choice) {
      return new Choice(choice.options().stream().map(this::withoutLooks).toList());
    }
    if (node instanceof Repeat repeat) {
      return repeat(withoutLooks(repeat.body()), repeat.min(), repeat.max());
    }
    return node instanceof Chars || node == Assertion.START || node == Assertion.END
        ? node
        : loosened(NOTHING);
  }

  /** Takes the anchor off one end of each alternative, and lets any text stand where none is. */
  private PatternNode padded(PatternNode node, Assertion anchor) {
    if (!endsIn(node, anchor)) {
      return sequence(
          anchor == Assertion.START
              ? Stream.of(textBefore(node), node)
              : Stream.of(node, ANY_TEXT));
    }
    if (node instanceof Choice choice) {
      return new Choice(choice.options().stream().map(each -> padded(each, anchor)).toList());
    }
    if (node instanceof Sequence sequence) {
      List<PatternNode> items = new ArrayList<>(sequence.items());
      int end = anchor == Assertion.START ? 0 : items.size() - 1;
      items.set(end, padded(items.get(end), anchor));
      return sequence(items.stream());
    }
    return NOTHING;
  }

  /** A short match comes about by itself, so only the way to a longer one is bounded. */
  private PatternNode textBefore(PatternNode match) {
    if (maxBefore == UNBOUNDED || leastLength(match) <= SHORT_MATCH) {
      return ANY_TEXT;
    }
    narrowed = true;
    return repeat(new Chars(CodePoints.ANY), 0, maxBefore);
  }

  private static boolean endsIn(PatternNode node, Assertion anchor) {
    if (node instanceof Sequence sequence && !sequence.items().isEmpty()) {
      List<PatternNode> items = sequence.items();
      return endsIn(items.get(anchor == Assertion.START ? 0 : items.size() - 1), anchor);
    }
    return node instanceof Choice choice
        ? choice.options().stream().anyMatch(option -> endsIn(option, anchor))
        : node == anchor;
  }

  /** Leaves out inner anchors, and widens intricate classes. */
  private PatternNode simplified(PatternNode node) {
    if (node instanceof Sequence sequence) {
      return sequence(sequence.items().stream().map(this::simplified));
    }
    if (node instanceof Choice choice) {
      return choice(choice.options().stream().map(this::simplified));
    }
    if (node instanceof Repeat repeat) {
      return repeat(simplified(repeat.body()), repeat.min(), repeat.max());
    }
    if (node instanceof Chars chars) {
      return chars.set().edgeCount() <= MAX_EDGES
          ? node
          : loosened(new Chars(CodePoints.union(List.of(chars.set(), BEYOND_ASCII))));
    }
    return loosened(NOTHING);
  }

  /** Bounds the length through the one repeat of a class that makes it vary, if there is one. */
  private PatternNode withLength(PatternNode node, long min, long max, int maxCount) {
    List<PatternNode> items = new ArrayList<>(items(node));
    List<PatternNode> varying = items.stream().filter(item -> fixedLength(item) < 0).toList();
    long fixed = items.stream().mapToLong(GrammarPattern::fixedLength).filter(n -> n > 0).sum();
    holdsLength = varying.isEmpty() && min <= fixed && fixed <= max;
    if (varying.size() == 1
        && varying.get(0) instanceof Repeat repeat
        && fixedLength(repeat.body()) == 1) {
      long least = Math.max(repeat.min(), min - fixed);
      long most = Math.min(repeat.max(), max == Long.MAX_VALUE ? max : max - fixed);
      holdsLength = least <= most && fixed + (max == Long.MAX_VALUE ? least : most) <= maxCount;
      if (holdsLength) {
        items.set(items.indexOf(repeat), repeat(repeat.body(), (int) least, (int) most));
      }
    }
    return sequence(items.stream());
  }

  /** The length of every match of a class, or of a counted repeat of one; otherwise -1. */
  private static long fixedLength(PatternNode node) {
    if (node instanceof Repeat repeat) {
      return repeat.min() == repeat.max() && repeat.body() instanceof Chars ? repeat.min() : -1;
    }
    return node instanceof Chars ? 1 : -1;
  }

  /**
   * Lifts the counts for which there is no room, and keeps endless repeats from matching nothing.
   */
  private PatternNode counted(PatternNode node) {
    if (node instanceof Sequence sequence) {
      return sequence(sequence.items().stream().map(this::counted));
    }
    if (node instanceof Choice choice) {
      return choice(choice.options().stream().map(this::counted));
    }
    if (!(node instanceof Repeat repeat)) {
      return node;
    }
    PatternNode body = counted(repeat.body());
    int min = repeat.min();
    int max = repeat.max();
    int count = max == UNBOUNDED ? min : max;
    if (count > 1 && count > countsLeft) {
      exact = false;
      holdsLength = false;
      min = Math.min(min, 1);
      max = UNBOUNDED;
    } else if (count > 1) {
      countsLeft -= count;
    }
    // In a grammar, an endless repeat of what may be empty is left recursion.
    return max == UNBOUNDED && mayBeEmpty(body)
        ? repeat(choice(nonEmptyParts(body)), 0, UNBOUNDED)
        : repeat(body, min, max);
  }

  /** Parts that are never empty and that, repeated freely, match what the node repeated does. */
  private static Stream<PatternNode> nonEmptyParts(PatternNode node) {
    if (!mayBeEmpty(node)) {
      return Stream.of(node);
    }
    if (node instanceof Repeat repeat) {
      return nonEmptyParts(repeat.body());
    }
    return (node instanceof Choice choice ? choice.options() : items(node))
        .stream().flatMap(GrammarPattern::nonEmptyParts);
  }

  private static boolean mayBeEmpty(PatternNode node) {
    return leastLength(node) == 0;
  }

  /** The length of the shortest match, up to the largest int. */
  private static long leastLength(PatternNode node) {
    long least = node instanceof Chars ? 1 : 0;
    if (node instanceof Repeat repeat) {
      least = repeat.min() == 0 ? 0 : repeat.min() * leastLength(repeat.body());
    } else if (node instanceof Choice choice) {
      least = choice.options().stream().mapToLong(GrammarPattern::leastLength).min().orElse(1);
    } else if (node instanceof Sequence sequence) {
      least = sequence.items().stream().mapToLong(GrammarPattern::leastLength).sum();
    }
    return Math.min(least, Integer.MAX_VALUE);
  }

  private PatternNode loosened(PatternNode wider) {
    exact = false;
    return wider;
  }

  private static List<PatternNode> items(PatternNode node) {
    return node instanceof Sequence sequence ? sequence.items() : List.of(node);
  }

  private static PatternNode sequence(Stream<PatternNode> parts) {
    List<PatternNode> items = parts.flatMap(part -> items(part).stream()).toList();
    return items.size() == 1 ? items.get(0) : new Sequence(items);
  }

  /** An empty alternative makes the others optional. */
  private static PatternNode choice(Stream<PatternNode> parts) {
    List<PatternNode> options = new ArrayList<>(parts.toList());
    int min = options.removeIf(NOTHING::equals) ? 0 : 1;
    return repeat(options.size() > 1 ? new Choice(options) : sequence(options.stream()), min, 1);
  }

  private static PatternNode repeat(PatternNode body, int min, int max) {
    if (max == 0 || body.equals(NOTHING)) {
      return NOTHING;
    }
    return min == 1 && max == 1 ? body : new Repeat(body, min, max, true, 1, 0);
  }
}

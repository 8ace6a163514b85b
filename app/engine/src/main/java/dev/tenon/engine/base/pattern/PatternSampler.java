package dev.tenon.engine.base.pattern;

import dev.tenon.engine.base.limits.Budget;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes texts from a pattern's tree. It passes over assertions and lookarounds, so a sample is
 * only likely to match: the caller checks it.
 */
public final class PatternSampler {
  /** The characters that a sample is made of where it has the choice, the plainest first. */
  private static final String PLAIN =
      "abcdefghijklmnopqrstuvwxyz1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ_-.!@#$%&*+/:=?,;~^|()[]{}<> ";

  private static final int MAX_LENGTH = 200_000;

  private record Span(int min, int max) {
    static Span of(long min, long max) {
      return new Span((int) Math.min(min, MAX_LENGTH + 1), (int) Math.min(max, MAX_LENGTH + 1));
    }
  }

  private final ParsedPattern syntax;
  private final Budget budget;
  private final IdentityHashMap<PatternNode, Span> spans = new IdentityHashMap<>();
  private final IdentityHashMap<CodePoints, int[]> alphabets = new IdentityHashMap<>();
  private final Map<Integer, int[]> captures = new HashMap<>();
  private int[] text = new int[16];
  private int size;
  private @Nullable Random random;

  public PatternSampler(EcmaPattern pattern, Budget budget) {
    this.syntax = PatternParser.parse(pattern.source(), budget);
    this.budget = budget;
  }

  /**
   * A text as near to a length, in code points, as the tree allows; empty if all are too long.
   *
   * @param variant zero for the plainest text. Each other number stands for one more.
   */
  public String sample(int length, int variant) {
    size = 0;
    captures.clear();
    // Neighbouring seeds start alike unless they are spread.
    random = variant == 0 ? null : new Random(variant * 0x9E3779B97F4A7C15L);
    if (span(syntax.root()).min <= MAX_LENGTH) {
      write(syntax.root(), Math.min(length, MAX_LENGTH));
    }
    return new String(text, 0, size);
  }

  private void write(PatternNode node, int wanted) {
    budget.spend(3);
    if (node instanceof PatternNode.Chars chars) {
      int[] alphabet = alphabets.computeIfAbsent(chars.set(), PatternSampler::alphabet);
      if (alphabet.length > 0) {
        append(alphabet[pick(alphabet.length)]);
      }
    } else if (node instanceof PatternNode.Sequence sequence) {
      writeSequence(sequence, wanted);
    } else if (node instanceof PatternNode.Choice choice) {
      write(nearest(choice.options(), wanted), wanted);
    } else if (node instanceof PatternNode.Repeat repeat) {
      writeRepeat(repeat, wanted);
    } else if (node instanceof PatternNode.Group group) {
      int start = size;
      write(group.body(), wanted);
      captures.put(group.number(), new int[] {start, size});
    } else if (node instanceof PatternNode.Backreference reference) {
      int[] range = captures.getOrDefault(syntax.groups().get(reference.group()), new int[2]);
      budget.spend(range[1] - range[0]);
      for (int index = range[0]; index < range[1]; index++) {
        append(text[index]);
      }
    }
  }

  private void writeSequence(PatternNode.Sequence sequence, int wanted) {
    int end = size + wanted;
    long laterMin = sequence.items().stream().mapToLong(item -> span(item).min).sum();
    long laterMax = sequence.items().stream().mapToLong(item -> span(item).max).sum();
    for (PatternNode item : sequence.items()) {
      laterMin -= span(item).min;
      laterMax -= span(item).max;
      int most = (int) Math.max(0, end - size - laterMin);
      int least = (int) Math.max(0, end - size - laterMax);
      write(item, most - pick(most - least + 1));
    }
  }

  private void writeRepeat(PatternNode.Repeat repeat, int wanted) {
    int end = size + wanted;
    int each = span(repeat.body()).min;
    for (int count = 0; count < repeat.max(); count++) {
      boolean needed = count < repeat.min();
      if (!needed && end - size < Math.max(each, 1)) {
        return;
      }
      int before = size;
      long later = (long) each * Math.max(0, repeat.min() - count - 1);
      write(repeat.body(), (int) Math.max(0, end - size - later));
      if (size == before) {
        return;
      }
    }
  }

  private PatternNode nearest(List<PatternNode> options, int wanted) {
    budget.spend(options.size());
    int first = pick(options.size());
    return IntStream.range(0, options.size())
        .mapToObj(index -> options.get((first + index) % options.size()))
        .min(
            Comparator.comparingInt(
                option ->
                    Math.max(0, Math.max(span(option).min - wanted, wanted - span(option).max))))
        .orElseThrow();
  }

  private int pick(int count) {
    return random == null ? 0 : random.nextInt(count);
  }

  private void append(int codePoint) {
    if (size == text.length && size < MAX_LENGTH) {
      text = Arrays.copyOf(text, 2 * size);
    }
    if (size < text.length) {
      text[size++] = codePoint;
    }
  }

  private static int[] alphabet(CodePoints set) {
    int[] plain = PLAIN.chars().filter(set::contains).toArray();
    return plain.length > 0
        ? plain
        : IntStream.range(0, Math.min(set.edgeCount(), 64))
            .map(index -> set.edge(index) - index % 2)
            .toArray();
  }

  private Span span(PatternNode node) {
    Span span = spans.get(node);
    if (span == null) {
      span = measure(node);
      spans.put(node, span);
    }
    return span;
  }

  private Span measure(PatternNode node) {
    if (node instanceof PatternNode.Sequence sequence) {
      return sequence.items().stream()
          .map(this::span)
          .reduce(new Span(0, 0), (a, b) -> Span.of((long) a.min + b.min, (long) a.max + b.max));
    }
    if (node instanceof PatternNode.Choice choice) {
      return choice.options().stream()
          .map(this::span)
          .reduce((a, b) -> new Span(Math.min(a.min, b.min), Math.max(a.max, b.max)))
          .orElseThrow();
    }
    if (node instanceof PatternNode.Repeat repeat) {
      Span body = span(repeat.body());
      return Span.of((long) body.min * repeat.min(), (long) body.max * repeat.max());
    }
    if (node instanceof PatternNode.Group group) {
      return span(group.body());
    }
    return node instanceof PatternNode.Chars ? new Span(1, 1) : new Span(0, 0);
  }
}

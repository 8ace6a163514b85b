package dev.tenon.engine.base.pattern;

import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.pattern.PatternNode.Assertion;
import dev.tenon.spi.RegexFeature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Parses the structure of a pattern: alternatives, groups, assertions and repeats. What ECMA-262
 * bars under the Unicode flag is read if it has one meaning, and respelt.
 */
final class PatternParser {
  static final int MAX_LENGTH = 100_000;
  private static final int MAX_DEPTH = 100;
  private static final int LARGEST_SMALL_REPEAT = 100;

  private final PatternText source;
  private final CharacterParser characters;
  private final Set<RegexFeature> features = EnumSet.noneOf(RegexFeature.class);
  private final Map<String, Integer> groups = new HashMap<>();
  private final Map<String, Integer> referenceOffsets = new LinkedHashMap<>();
  private final Map<Integer, Integer> nameSpans = new HashMap<>();
  private int totalGroups;
  private boolean namedGroups;
  private int groupsSoFar;
  private int edges;
  private boolean hasForeignAnchor;

  private PatternParser(String text, Budget budget) {
    budget.spend(100 + 10L * text.length());
    source = new PatternText(text);
    countGroups(text);
    characters = new CharacterParser(source, budget);
  }

  static ParsedPattern parse(String text, Budget budget) {
    if (text.length() > MAX_LENGTH) {
      throw new InvalidPatternException(
          "the pattern passes the limit of " + MAX_LENGTH + " characters", MAX_LENGTH, false);
    }
    return new PatternParser(text, budget).pattern();
  }

  /** The meaning of {@code \1} and {@code \k} depends on groups that may come later. */
  private void countGroups(String text) {
    boolean inClass = false;
    boolean escaped = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (escaped || c == '\\') {
        escaped = !escaped;
      } else if (c == '[' || c == ']') {
        inClass = c == '[';
      } else if (c == '(' && !inClass) {
        boolean named =
            text.startsWith("(?<", i) && !text.startsWith("(?<=", i) && !text.startsWith("(?<!", i);
        namedGroups |= named;
        totalGroups += named || !text.startsWith("(?", i) ? 1 : 0;
      }
    }
  }

  private ParsedPattern pattern() {
    PatternNode root = choice(0);
    if (source.peek() != PatternText.END) {
      throw source.malformed("a closing parenthesis has no opening one");
    }
    referenceOffsets.forEach(
        (group, offset) -> {
          if (!groups.containsKey(group)) {
            throw new InvalidPatternException("a backreference names no group", offset, true);
          }
        });
    if (characters.usesProperties()) {
      features.add(RegexFeature.UNICODE_PROPERTY);
    }
    if (!features.contains(RegexFeature.BACKREFERENCE)) {
      nameSpans.forEach((start, end) -> source.simplify(start, end, ""));
    }
    return new ParsedPattern(
        root,
        groups,
        Collections.unmodifiableSet(features),
        edges,
        source.spelling(false),
        source.spelling(true),
        hasForeignAnchor);
  }

  private PatternNode choice(int depth) {
    if (depth > MAX_DEPTH) {
      throw source.unsupported("groups nest deeper than the limit of " + MAX_DEPTH);
    }
    List<PatternNode> options = new ArrayList<>();
    do {
      List<PatternNode> items = new ArrayList<>();
      while (source.peek() != PatternText.END && source.peek() != '|' && source.peek() != ')') {
        items.add(term(depth));
      }
      options.add(items.size() == 1 ? items.get(0) : new PatternNode.Sequence(items));
    } while (source.skip("|"));
    return options.size() == 1 ? options.get(0) : new PatternNode.Choice(options);
  }

  private PatternNode term(int depth) {
    int firstGroup = groupsSoFar + 1;
    int start = source.offset();
    PatternNode assertion = assertion(depth);
    if (assertion != null && !(assertion instanceof PatternNode.Look look && !look.behind())) {
      return assertion;
    }
    PatternNode atom = assertion != null ? assertion : atom(depth);
    int end = source.offset();
    Bounds bounds = quantifier();
    if (assertion != null && bounds != null) {
      // With the Unicode flag, a lookahead can be repeated only inside a group.
      source.respell(start, start + 1, "(?:(");
      source.respell(end - 1, end, "))");
    }
    return bounds == null
        ? atom
        : new PatternNode.Repeat(
            atom, bounds.min(), bounds.max(), !source.skip("?"), firstGroup, groupsSoFar);
  }

  private @Nullable PatternNode assertion(int depth) {
    if (source.skip("^")) {
      return Assertion.START;
    }
    if (source.skip("$")) {
      return Assertion.END;
    }
    int start = source.offset();
    boolean atStart = source.skip("\\A");
    if (atStart || source.skip("\\Z") || source.skip("\\z")) {
      hasForeignAnchor = true;
      source.respell(start, atStart ? "^" : "$");
      return atStart ? Assertion.START : Assertion.END;
    }
    boolean boundary = source.skip("\\b");
    if (boundary || source.skip("\\B")) {
      features.add(RegexFeature.WORD_BOUNDARY);
      return boundary ? Assertion.BOUNDARY : Assertion.NO_BOUNDARY;
    }
    if (source.skip("(?")) {
      boolean behind = source.skip("<");
      boolean negated = source.skip("!");
      if (negated || source.skip("=")) {
        features.add(RegexFeature.LOOKAROUND);
        return new PatternNode.Look(behind, negated, groupBody(depth));
      }
      source.moveTo(start);
    }
    return null;
  }

  private PatternNode atom(int depth) {
    int start = source.offset();
    if (quantifier() != null) {
      throw new InvalidPatternException("there is nothing to repeat", start, true);
    }
    int c = source.take();
    if (c == '{' || c == '}' || c == ']') {
      source.respell(start, "\\" + (char) c);
    }
    return switch (c) {
      case '(' -> group(depth);
      case '\\' -> escape();
      case '[' -> chars(characters.characterClass());
      case '.' -> chars(CodePoints.DOT);
      default -> chars(CodePoints.of(c));
    };
  }

  private PatternNode group(int depth) {
    if (source.skip("?:")) {
      return groupBody(depth);
    }
    int number = ++groupsSoFar;
    groups.put(Integer.toString(number), number);
    int start = source.offset();
    if (source.skip("?<")) {
      if (groups.put(characters.groupName(), number) != null) {
        throw source.malformed("two groups have the same name");
      }
      nameSpans.put(start, source.offset());
    } else if (source.peek() == '?') {
      throw source.malformed("inline flags and this kind of group are not supported");
    }
    return new PatternNode.Group(number, groupBody(depth));
  }

  private PatternNode groupBody(int depth) {
    PatternNode body = choice(depth + 1);
    if (!source.skip(")")) {
      throw source.malformed("a group is not closed");
    }
    return body;
  }

  private PatternNode escape() {
    int start = source.offset();
    if (namedGroups && source.skip("k<")) {
      return backreference(characters.groupName(), start);
    }
    int number = source.peek() == '0' ? -1 : source.decimal();
    if (number > 0 && number <= totalGroups) {
      return backreference(Integer.toString(number), start);
    }
    source.moveTo(start);
    return chars(characters.escape());
  }

  private PatternNode backreference(String group, int offset) {
    features.add(RegexFeature.BACKREFERENCE);
    referenceOffsets.putIfAbsent(group, offset);
    return new PatternNode.Backreference(group);
  }

  private PatternNode chars(CodePoints set) {
    edges += set.edgeCount();
    return new PatternNode.Chars(set);
  }

  private @Nullable Bounds quantifier() {
    int start = source.offset();
    if (source.skip("*")) {
      return new Bounds(0, PatternNode.UNBOUNDED);
    }
    if (source.skip("+")) {
      return new Bounds(1, PatternNode.UNBOUNDED);
    }
    if (source.skip("?")) {
      return new Bounds(0, 1);
    }
    if (!source.skip("{")) {
      return null;
    }
    int min = source.decimal();
    int max = source.skip(",") ? source.decimal() : min;
    if (source.offset() == start + 1 || !source.skip("}")) {
      source.moveTo(start);
      return null;
    }
    String standard = "{" + Math.max(min, 0) + "," + (max < 0 ? "" : max) + "}";
    if (min < 0) {
      source.respell(start, standard);
      min = 0;
    } else if (Math.max(min, max) == Integer.MAX_VALUE) {
      // No text is that long, so the capped count means the same, and other engines can hold it.
      source.simplify(start, standard);
    }
    if (max >= 0 && max < min) {
      throw new InvalidPatternException("the bounds of a repeat are out of order", start, true);
    }
    if (Math.max(min, max) > LARGEST_SMALL_REPEAT) {
      features.add(RegexFeature.LARGE_REPEAT);
    }
    return new Bounds(min, max < 0 ? PatternNode.UNBOUNDED : max);
  }

  private record Bounds(int min, int max) {}
}

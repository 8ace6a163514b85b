package dev.tenon.engine.base.pattern;

import java.util.List;

/** The syntax tree of a pattern. */
sealed interface PatternNode {
  int UNBOUNDED = Integer.MAX_VALUE;

  /**
   * The steps that an automaton needs once every repeat is written out; at most the largest int.
   */
  default long expandedSize() {
    return 1;
  }

  /** Whether every match starts at the start of the text. */
  default boolean anchored() {
    return false;
  }

  private static long capped(long size) {
    return Math.min(size, Integer.MAX_VALUE);
  }

  record Chars(CodePoints set) implements PatternNode {}

  record Sequence(List<PatternNode> items) implements PatternNode {
    @Override
    public long expandedSize() {
      return capped(1 + items.stream().mapToLong(PatternNode::expandedSize).sum());
    }

    @Override
    public boolean anchored() {
      return !items.isEmpty() && items.get(0).anchored();
    }
  }

  record Choice(List<PatternNode> options) implements PatternNode {
    @Override
    public long expandedSize() {
      return capped(options.size() + options.stream().mapToLong(PatternNode::expandedSize).sum());
    }

    @Override
    public boolean anchored() {
      return options.stream().allMatch(PatternNode::anchored);
    }
  }

  /** The body holds the groups numbered {@code firstGroup} to {@code lastGroup}, if any. */
  record Repeat(PatternNode body, int min, int max, boolean greedy, int firstGroup, int lastGroup)
      implements PatternNode {
    @Override
    public long expandedSize() {
      return capped((1 + body.expandedSize()) * Math.max(max == UNBOUNDED ? min : max, 1));
    }
  }

  record Group(int number, PatternNode body) implements PatternNode {
    @Override
    public long expandedSize() {
      return body.expandedSize();
    }

    @Override
    public boolean anchored() {
      return body.anchored();
    }
  }

  record Look(boolean behind, boolean negated, PatternNode body) implements PatternNode {}

  /** Refers to a group by its name, or by its number in decimal. */
  record Backreference(String group) implements PatternNode {}

  enum Assertion implements PatternNode {
    START,
    END,
    BOUNDARY,
    NO_BOUNDARY;

    @Override
    public boolean anchored() {
      return this == START;
    }

    /**
     * Whether this holds between two characters, either of which may be {@link PatternText#END}.
     */
    boolean holds(int before, int after) {
      return switch (this) {
        case START -> before == PatternText.END;
        case END -> after == PatternText.END;
        case BOUNDARY -> CodePoints.WORD.contains(before) != CodePoints.WORD.contains(after);
        case NO_BOUNDARY -> !BOUNDARY.holds(before, after);
      };
    }
  }
}

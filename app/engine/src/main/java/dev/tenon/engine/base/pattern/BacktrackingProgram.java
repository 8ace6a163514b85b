package dev.tenon.engine.base.pattern;

import dev.tenon.engine.base.limits.Budget;
import dev.tenon.spi.RegexFeature;
import java.util.List;
import java.util.Objects;

/**
 * Any pattern, as a graph of moves for a backtracking {@link BacktrackingSearch}. Repeats count and
 * are not written out, so the graph is as small as the pattern.
 */
final class BacktrackingProgram implements Matcher {
  /** One move of a search. */
  interface Move {
    /** Returns the move to make next, or {@link #FAIL}. */
    Move make(BacktrackingSearch search);
  }

  static final Move ACCEPT = new Stop();
  static final Move FAIL = new Stop();

  private final ParsedPattern syntax;
  private final Move start;

  /** Two for each group (its start and end), then two for each repeat (its count and start). */
  private int registers;

  private final boolean captures;

  BacktrackingProgram(ParsedPattern syntax) {
    this.syntax = syntax;
    captures = syntax.features().contains(RegexFeature.BACKREFERENCE);
    registers = captures ? 2 * (syntax.groups().size() + 1) : 0;
    Move entry = build(syntax.root(), ACCEPT, false);
    start = syntax.root().anchored() ? entry : search -> search.tryEachStart(entry);
  }

  @Override
  public boolean find(String text, Budget budget) {
    return new BacktrackingSearch(text, registers, budget).run(start);
  }

  /** The moves for a node that is followed by {@code next}. Lookbehind reads backward. */
  private Move build(PatternNode node, Move next, boolean backward) {
    if (node instanceof PatternNode.Chars chars) {
      CodePoints set = chars.set();
      return search -> search.take(set, backward) ? next : FAIL;
    }
    if (node instanceof PatternNode.Assertion assertion) {
      return search -> search.holds(assertion) ? next : FAIL;
    }
    if (node instanceof PatternNode.Look look) {
      Move body = build(look.body(), ACCEPT, look.behind());
      return search -> search.look(body) != look.negated() ? next : FAIL;
    }
    if (node instanceof PatternNode.Backreference reference) {
      int register = 2 * Objects.requireNonNull(syntax.groups().get(reference.group()));
      return search -> search.takeCapture(register, backward) ? next : FAIL;
    }
    if (node instanceof PatternNode.Group group) {
      return group(group, next, backward);
    }
    if (node instanceof PatternNode.Repeat repeat) {
      return repeat(repeat, next, backward);
    }
    if (node instanceof PatternNode.Choice choice) {
      List<PatternNode> options = choice.options();
      Move entry = build(options.get(options.size() - 1), next, backward);
      for (int i = options.size() - 2; i >= 0; i--) {
        Move preferred = build(options.get(i), next, backward);
        Move other = entry;
        entry = search -> search.fork(preferred, other);
      }
      return entry;
    }
    List<PatternNode> items = ((PatternNode.Sequence) node).items();
    Move entry = next;
    for (int i = 0; i < items.size(); i++) {
      entry = build(items.get(backward ? i : items.size() - 1 - i), entry, backward);
    }
    return entry;
  }

  private Move group(PatternNode.Group group, Move next, boolean backward) {
    if (!captures) {
      return build(group.body(), next, backward);
    }
    int first = 2 * group.number() + (backward ? 1 : 0);
    Move body = build(group.body(), mark(first ^ 1, next), backward);
    return mark(first, body);
  }

  private static Move mark(int register, Move next) {
    return search -> {
      search.set(register, search.position());
      return next;
    };
  }

  private Move repeat(PatternNode.Repeat repeat, Move next, boolean backward) {
    if (repeat.body() instanceof PatternNode.Chars chars && repeat.greedy() && !backward) {
      return search -> search.takeRun(chars.set(), repeat.min(), repeat.max(), next);
    }
    Loop loop = new Loop(repeat, next, backward);
    return search -> loop.after(0, search);
  }

  /** ECMA-262's RepeatMatcher. As a move, it ends one pass through the body. */
  private final class Loop implements Move {
    private final PatternNode.Repeat repeat;
    private final Move exit;
    private final Move enter;
    private final int count = registers++;
    private final int passStart = registers++;

    Loop(PatternNode.Repeat repeat, Move exit, boolean backward) {
      this.repeat = repeat;
      this.exit = exit;
      Move body = mark(passStart, build(repeat.body(), this, backward));
      enter =
          !captures
              ? body
              : search -> {
                for (int group = repeat.firstGroup(); group <= repeat.lastGroup(); group++) {
                  search.set(2 * group, BacktrackingSearch.UNSET);
                  search.set(2 * group + 1, BacktrackingSearch.UNSET);
                }
                return body;
              };
    }

    @Override
    public Move make(BacktrackingSearch search) {
      int passes = search.get(count);
      boolean idle = passes >= repeat.min() && search.position() == search.get(passStart);
      return idle ? FAIL : after(passes + 1, search);
    }

    Move after(int passes, BacktrackingSearch search) {
      search.set(count, passes);
      if (passes < repeat.min()) {
        return enter;
      }
      if (passes == repeat.max()) {
        return exit;
      }
      return repeat.greedy() ? search.fork(enter, exit) : search.fork(exit, enter);
    }
  }

  private static final class Stop implements Move {
    @Override
    public Move make(BacktrackingSearch search) {
      return this;
    }
  }
}

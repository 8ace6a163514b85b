package dev.tenon.engine.base.pattern;

import dev.tenon.engine.base.limits.Budget;
import dev.tenon.spi.RegexFeature;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Shows that no text matches some patterns and misses others, by running them side by side. */
public final class PatternOverlap {
  private static final int MAX_STEPS = 5_000;
  private static final int MAX_STATES = 20_000;

  /** Stands for the live steps of a pattern that has matched. */
  private static final IntBuffer MATCHED = IntBuffer.wrap(new int[] {-1});

  private record Machine(Nfa nfa, boolean wanted) {}

  /** Lengths are told apart only until the least one is reached. */
  private record State(List<IntBuffer> live, int before, long length) {}

  private final List<Machine> machines = new ArrayList<>();
  private final Budget budget;
  private boolean watchesWords;

  /** A pattern that no automaton can run is left out, which only makes an overlap more likely. */
  public PatternOverlap(List<EcmaPattern> matched, List<EcmaPattern> missed, Budget budget) {
    this.budget = budget;
    matched.forEach(pattern -> add(pattern, true));
    missed.forEach(pattern -> add(pattern, false));
  }

  private void add(EcmaPattern pattern, boolean wanted) {
    ParsedPattern syntax = PatternParser.parse(pattern.source(), budget);
    long size = syntax.root().expandedSize();
    if (syntax.regular() && size <= MAX_STEPS) {
      budget.spend(5 * size);
      machines.add(new Machine(new Nfa(syntax.root()), wanted));
      watchesWords |= syntax.features().contains(RegexFeature.WORD_BOUNDARY);
    }
  }

  /** Whether it is proved that no text of these lengths, in code points, is in the overlap. */
  public boolean isEmpty(long least, long most) {
    List<Integer> characters = characters();
    List<IntBuffer> start =
        machines.stream().map(machine -> IntBuffer.wrap(machine.nfa().start())).toList();
    List<State> layer = List.of(new State(start, PatternText.END, 0));
    Set<State> seen = new HashSet<>(layer);
    for (long length = 0; length <= most && !layer.isEmpty(); length++) {
      List<State> next = new ArrayList<>();
      for (State state : layer) {
        if (seen.size() > MAX_STATES
            || (length >= least && isViable(advance(state, PatternText.END), true))) {
          return false;
        }
        for (int c : characters) {
          int before = watchesWords && CodePoints.WORD.contains(c) ? 'a' : ' ';
          State after = new State(advance(state, c), before, Math.min(length + 1, least));
          if (isViable(after.live(), false) && seen.add(after)) {
            next.add(after);
          }
        }
      }
      layer = next;
    }
    return true;
  }

  /** One of each group of characters that no pattern tells apart. */
  public List<Integer> characters() {
    List<CodePoints> sets = new ArrayList<>(List.of(CodePoints.ANY, CodePoints.WORD));
    machines.forEach(machine -> sets.addAll(machine.nfa().sets()));
    Alphabet alphabet = new Alphabet(sets, budget);
    Map<Integer, Integer> bySymbol = new HashMap<>();
    sets.stream()
        .flatMapToInt(set -> IntStream.range(0, set.edgeCount()).map(set::edge))
        .filter(Character::isValidCodePoint)
        .forEach(c -> bySymbol.putIfAbsent(alphabet.symbol(c), c));
    return List.copyOf(bySymbol.values());
  }

  private List<IntBuffer> advance(State state, int c) {
    budget.spend(20);
    List<IntBuffer> after = new ArrayList<>();
    for (IntBuffer live : state.live()) {
      Nfa nfa = machines.get(after.size()).nfa();
      int[] steps =
          live.equals(MATCHED) ? null : nfa.advance(live.array(), state.before(), c, budget);
      after.add(steps == null ? MATCHED : IntBuffer.wrap(steps));
    }
    return after;
  }

  private boolean isViable(List<IntBuffer> live, boolean ended) {
    return IntStream.range(0, live.size())
        .allMatch(
            index ->
                live.get(index).equals(MATCHED)
                    ? machines.get(index).wanted()
                    : !machines.get(index).wanted() || (!ended && live.get(index).hasRemaining()));
  }
}

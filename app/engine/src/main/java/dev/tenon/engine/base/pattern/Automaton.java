package dev.tenon.engine.base.pattern;

import dev.tenon.engine.base.limits.Budget;
import dev.tenon.spi.RegexFeature;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A deterministic automaton whose states are built as texts reach them, so that matching is linear
 * and a warm pattern costs one look-up for each character, with no lock and no allocation. When the
 * states outgrow their allowance they are dropped and built afresh.
 */
final class Automaton implements Matcher {
  // A state is known by the offset of its row. No move leads back to the first row, since it alone
  // lies at the start of the text, so its offset also serves for "not worked out yet".
  private static final int START = 0;
  private static final int UNKNOWN = 0;
  private static final int MATCHED = -1;
  private static final int FAILED = -2;

  private final boolean watchesWords;
  private final Alphabet alphabet;
  private final long allowance;

  /** Used under this object's lock. */
  private final Nfa nfa;

  private volatile Table current;

  Automaton(ParsedPattern syntax, Budget budget) {
    long size = syntax.root().expandedSize();
    budget.spend(5 * size);
    watchesWords = syntax.features().contains(RegexFeature.WORD_BOUNDARY);
    nfa = new Nfa(syntax.root());
    List<CodePoints> sets = new ArrayList<>(nfa.sets());
    if (watchesWords) {
      sets.add(CodePoints.WORD);
    }
    alphabet = new Alphabet(sets, budget);
    allowance = allowance(size);
    current = new Table();
  }

  /** The bytes that an automaton of this expanded size may come to hold. */
  static long weight(long size) {
    return 1024 + 56 * size + allowance(size);
  }

  private static long allowance(long size) {
    return Math.min(4096 + 512 * size, 1 << 20);
  }

  @Override
  public boolean find(String text, Budget budget) {
    Table table = current;
    int state = START;
    int at = 0;
    while (true) {
      // The common case, ASCII along known moves, gets a tight loop of its own.
      int[] moves = table.moves;
      int from = at;
      for (; at < text.length(); at++) {
        char c = text.charAt(at);
        int next = c < 128 ? moves[state + alphabet.symbol(c)] : UNKNOWN;
        if (next <= 0) {
          break;
        }
        state = next;
      }
      budget.spend(1L + (at - from) / 4);

      int c = PatternText.characterAt(text, at);
      int column = c == PatternText.END ? alphabet.size() : alphabet.symbol(c);
      int next = moves[state + column];
      if (next == UNKNOWN) {
        synchronized (this) {
          State source = table.state(state);
          table = tableWithRoom();
          next = table.addMove(source, c, column, budget);
        }
      }
      if (next < 0) {
        return next == MATCHED;
      }
      state = next;
      at += Character.charCount(c);
    }
  }

  /** Searches under way keep a full table, which is still right, until they need a new move. */
  private Table tableWithRoom() {
    if (current.bytes > allowance) {
      current = new Table();
    }
    return current;
  }

  /**
   * @param live the steps of the NFA, in a buffer so that they compare by content
   * @param before a character that every assertion treats like the one just read
   */
  private record State(IntBuffer live, int before) {}

  /** The states found so far. Only {@code moves} is read without the automaton's lock. */
  private final class Table {
    private final int width = alphabet.size() + 1;
    private final List<State> states = new ArrayList<>();
    private final Map<State, Integer> offsets = new HashMap<>();
    private long bytes;

    /**
     * A row for each state, with a column for each symbol and one for the end of the text. An array
     * names only rows that it has, so a search that holds an outgrown one sees at worst UNKNOWN.
     */
    private volatile int[] moves = new int[0];

    Table() {
      offset(new State(IntBuffer.wrap(nfa.start()), PatternText.END));
    }

    State state(int offset) {
      return states.get(offset / width);
    }

    int addMove(State from, int c, int column, Budget budget) {
      budget.spend(30L + width / 8);
      int[] live = nfa.advance(from.live().array(), from.before(), c, budget);
      int to;
      if (live == null) {
        to = MATCHED;
      } else if (live.length == 0) {
        to = FAILED;
      } else {
        int before = watchesWords && CodePoints.WORD.contains(c) ? 'a' : ' ';
        to = offset(new State(IntBuffer.wrap(live), before));
      }
      int row = offset(from);
      moves[row + column] = to;
      return to;
    }

    private int offset(State state) {
      return offsets.computeIfAbsent(state, this::addRow);
    }

    private int addRow(State state) {
      int offset = states.size() * width;
      if (offset == moves.length) {
        moves = Arrays.copyOf(moves, 2 * offset + width);
      }
      states.add(state);
      bytes += 160 + 4L * state.live().capacity() + 8L * width;
      return offset;
    }
  }
}

package dev.tenon.engine.pattern;

import dev.tenon.engine.json.Budget;
import dev.tenon.spi.RegexFeature;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A deterministic automaton whose states are built as texts reach them, so that matching is linear
 * and a warm pattern costs one look-up for each character, with no lock and no allocation. When the
 * states outgrow their allowance they are dropped and built afresh.
 */
final class Automaton implements Matcher {
  private static final State MATCHED = new State(new int[0], Source.END, 0);
  private static final State FAILED = new State(new int[0], Source.END, 0);

  private final boolean unicode;
  private final boolean watchesWords;
  private final Alphabet alphabet;
  private final long allowance;

  // Guarded by this object's lock.
  private final Nfa nfa;
  private final Map<Key, State> states = new HashMap<>();
  private long stateBytes;

  private volatile State start;

  Automaton(Syntax syntax, Budget budget) {
    long size = syntax.root().expandedSize();
    budget.spend(5 * size);
    unicode = syntax.unicode();
    watchesWords = syntax.features().contains(RegexFeature.WORD_BOUNDARY);
    nfa = new Nfa(syntax.root());
    List<CodePoints> sets = new ArrayList<>(nfa.sets());
    if (watchesWords) {
      sets.add(CodePoints.WORD);
    }
    alphabet = new Alphabet(sets, budget);
    allowance = allowance(size);
    start = newState(nfa.start(), Source.END);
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
    State state = start;
    @Nullable State[] row = state.next;
    int at = 0;
    int wide = 0;
    while (at < text.length()) {
      int c = text.charAt(at++);
      if (c >= 128) {
        wide++;
        if (unicode) {
          c = text.codePointAt(at - 1);
          at += Character.charCount(c) - 1;
        }
      }
      int symbol = alphabet.symbol(c);
      State next = row[symbol];
      if (next != state) {
        state = next != null ? next : follow(state, c, symbol, budget);
        row = state.next;
        if (row.length == 0) {
          break;
        }
      }
    }
    budget.spend(1L + at / 4 + wide);
    if (row.length > 0) {
      State last = row[alphabet.size()];
      state = last != null ? last : follow(state, Source.END, alphabet.size(), budget);
    }
    return state == MATCHED;
  }

  private synchronized State follow(State from, int c, int symbol, Budget budget) {
    budget.spend(20L + alphabet.size() / 16);
    int[] live = nfa.advance(from.live, from.before, c, budget);
    State to;
    if (live == null) {
      to = MATCHED;
    } else if (live.length == 0) {
      to = FAILED;
    } else {
      to = intern(live, watchesWords && CodePoints.WORD.contains(c) ? 'a' : ' ');
    }
    from.next[symbol] = to;
    return to;
  }

  private State intern(int[] live, int before) {
    Key key = new Key(IntBuffer.wrap(live), before);
    State known = states.get(key);
    if (known != null) {
      return known;
    }
    State state = newState(live, before);
    long bytes = 176 + 4L * (state.live.length + state.next.length);
    stateBytes += bytes;
    if (stateBytes > allowance) {
      // Searches under way keep the old states that they can reach, which are still right.
      states.clear();
      stateBytes = bytes;
      start = newState(nfa.start(), Source.END);
    }
    states.put(key, state);
    return state;
  }

  private State newState(int[] live, int before) {
    return new State(live, before, alphabet.size() + 1);
  }

  /** The buffer makes its array compare by content. */
  private record Key(IntBuffer live, int before) {}

  /** Searches read a state without the lock, which is safe because its fields are final. */
  private static final class State {
    final int[] live;

    /** A character that every assertion treats like the one just read. */
    final int before;

    /** By symbol, then for the end of the text. Null until known; empty once the search is over. */
    final @Nullable State[] next;

    State(int[] live, int before, int symbols) {
      this.live = live;
      this.before = before;
      this.next = new State[symbols];
    }
  }
}

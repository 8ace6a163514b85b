package dev.tenon.engine.base.pattern;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.pattern.BacktrackingProgram.Move;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One backtracking run of a {@link BacktrackingProgram} over a text. Open choices lie on a bounded
 * stack in the heap; only lookaround recurses, as deep as the pattern nests.
 */
final class BacktrackingSearch {
  static final int UNSET = -1;
  private static final int MAX_FRAMES = 1 << 20;

  private final String text;
  private final Budget budget;
  private final int[] registers;
  private int position;

  // A frame with a move resumes there, at each position from its first number down to its second.
  // A frame without one restores the register of its first number to its second.
  private @Nullable Move[] moves = new Move[8];
  private int[] numbers = new int[16];
  private int frames;

  BacktrackingSearch(String text, int registerCount, Budget budget) {
    budget.spend(5L + registerCount / 8);
    this.text = text;
    this.budget = budget;
    registers = new int[registerCount];
    Arrays.fill(registers, UNSET);
  }

  /** Whether some path from this move reaches the end of its program. */
  boolean run(Move first) {
    int base = frames;
    Move move = first;
    while (move != BacktrackingProgram.ACCEPT) {
      budget.spend(1);
      move = move.make(this);
      while (move == BacktrackingProgram.FAIL) {
        if (frames == base) {
          return false;
        }
        move = backtrack();
      }
    }
    return true;
  }

  /** Runs a lookaround's body. Its captures stay, but its choices are not tried again. */
  boolean look(Move body) {
    int start = position;
    int base = frames;
    boolean found = run(body);
    int top = frames;
    frames = base;
    for (int i = base; i < top; i++) {
      if (moves[i] == null) {
        push(null, numbers[2 * i], numbers[2 * i + 1]);
      }
    }
    position = start;
    return found;
  }

  Move tryEachStart(Move entry) {
    int start = 0;
    while (true) {
      position = start;
      if (run(entry)) {
        return BacktrackingProgram.ACCEPT;
      }
      if (start == text.length()) {
        return BacktrackingProgram.FAIL;
      }
      start += Character.charCount(after(start));
    }
  }

  Move fork(Move preferred, Move other) {
    push(other, position, position);
    return preferred;
  }

  int position() {
    return position;
  }

  int get(int register) {
    return registers[register];
  }

  void set(int register, int value) {
    push(null, register, registers[register]);
    registers[register] = value;
  }

  boolean holds(PatternNode.Assertion assertion) {
    return assertion.holds(before(position), after(position));
  }

  boolean take(CodePoints set, boolean backward) {
    int c = backward ? before(position) : after(position);
    if (!set.contains(c)) {
      return false;
    }
    position += backward ? -Character.charCount(c) : Character.charCount(c);
    return true;
  }

  /** Takes as many characters as it may, with one frame for all the ways to give some back. */
  Move takeRun(CodePoints set, int min, int max, Move next) {
    int shortest = position;
    int count = 0;
    while (count < max && take(set, false)) {
      if (++count == min) {
        shortest = position;
      }
    }
    budget.spend(count);
    if (count < min) {
      return BacktrackingProgram.FAIL;
    }
    offerShorter(next, shortest);
    return next;
  }

  /** Takes the text of a group again. A group that took no part matches the empty text. */
  boolean takeCapture(int register, boolean backward) {
    int start = registers[register];
    int end = registers[register + 1];
    if (start == UNSET || end == UNSET) {
      return true;
    }
    int length = end - start;
    budget.spend(length / 8);
    int from = backward ? position - length : position;
    if (!text.regionMatches(from, text, start, length)) {
      return false;
    }
    position = backward ? from : from + length;
    boolean splitsPair = position > 0 && Character.isSupplementaryCodePoint(after(position - 1));
    return !splitsPair;
  }

  private Move backtrack() {
    frames--;
    Move move = moves[frames];
    int first = numbers[2 * frames];
    int second = numbers[2 * frames + 1];
    if (move == null) {
      registers[first] = second;
      return BacktrackingProgram.FAIL;
    }
    position = first;
    offerShorter(move, second);
    return move;
  }

  private void offerShorter(Move move, int shortest) {
    if (position > shortest) {
      push(move, position - Character.charCount(before(position)), shortest);
    }
  }

  private void push(@Nullable Move move, int first, int second) {
    budget.spend(1);
    if (frames == moves.length) {
      grow();
    }
    moves[frames] = move;
    numbers[2 * frames] = first;
    numbers[2 * frames + 1] = second;
    frames++;
  }

  private void grow() {
    if (frames == MAX_FRAMES) {
      throw new TenonException(
          Code.LIMIT_EXCEEDED,
          "a pattern needs more than the limit of " + MAX_FRAMES + " backtracking points");
    }
    moves = Arrays.copyOf(moves, 2 * frames);
    numbers = Arrays.copyOf(numbers, 4 * frames);
  }

  private int after(int at) {
    return PatternText.characterAt(text, at);
  }

  private int before(int at) {
    if (at == 0) {
      return PatternText.END;
    }
    return text.codePointBefore(at);
  }
}

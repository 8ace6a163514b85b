package dev.tenon.engine.versions.migrate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The values that a reverse step replaced although they may have been there all along. Only the
 * older schema can tell, so each doubt is settled by a further run that leaves that value alone.
 */
final class AmbiguousValues {
  /** A run for each doubt would cost the square of a long list, so later repeats get none. */
  private static final int MAX_REPEATS = 32;

  /**
   * One replaced value.
   *
   * @param turn how many doubts the run had met before
   * @param refusal the answer if the value could have stayed
   */
  record Doubt(int turn, MigrationRejection refusal) {}

  private final int keptTurn;
  private final Set<ValueTable.Entry> met = new HashSet<>();
  private final List<Doubt> noted = new ArrayList<>();
  private int turns;

  AmbiguousValues() {
    this.keptTurn = -1;
  }

  /** For a run that leaves this one value alone. */
  AmbiguousValues(Doubt kept) {
    this.keptTurn = kept.turn();
  }

  /** A value that the older schema is known to rule out takes its turn, and is no doubt. */
  boolean keeps(ValueTable.Entry value, boolean ruledOut, Supplier<MigrationRejection> refusal) {
    int turn = turns++;
    if (keptTurn < 0 && !ruledOut && (met.add(value) || turn < MAX_REPEATS)) {
      noted.add(new Doubt(turn, refusal.get()));
    }
    return turn == keptTurn;
  }

  List<Doubt> noted() {
    return noted;
  }
}

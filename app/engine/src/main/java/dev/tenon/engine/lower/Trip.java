package dev.tenon.engine.lower;

import dev.tenon.engine.evaluate.Evaluator;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.JsonReader;
import jakarta.json.JsonObject;

/**
 * What one encoding or decoding needs besides the plan.
 *
 * @param marker what stands for a real null where null stands for absence
 */
record Trip(Evaluator evaluator, JsonReader reader, JsonObject marker, Budget budget) {
  /** What a character of output costs when the input does not bound it. */
  static final long STEPS_PER_CHARACTER = 5;
}

package dev.tenon.engine.verdict.validate;

import dev.tenon.api.Verdict;
import jakarta.json.JsonValue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One reading of an answer, held to all but the business rules.
 *
 * @param decoded null if it cannot be decoded
 * @param filled the decoded instance with the host's values
 * @param rejection words the verdict, if it is invalid and no other reading is better
 */
record Attempt(
    JsonValue answer,
    @Nullable JsonValue decoded,
    JsonValue filled,
    @Nullable Supplier<Verdict> rejection) {
  boolean isValid() {
    return rejection == null;
  }
}

package dev.tenon.engine.model.evaluate;

import dev.tenon.api.Limits;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.spi.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An error, with its place still in steps.
 *
 * @param schema the one whose keyword failed, if it was a keyword
 */
public record PlacedError(Place place, Violation violation, @Nullable Schema schema) {
  public PlacedError(Place place, Violation violation) {
    this(place, violation, null);
  }

  /** The rejection for errors that are already in order. */
  public static Verdict.Rejected rejection(List<PlacedError> findings, Limits limits) {
    return new Verdict.Rejected(
        findings.stream().limit(limits.errors()).map(PlacedError::violation).toList(),
        findings.size() > limits.errors(),
        null,
        null);
  }
}

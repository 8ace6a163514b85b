package dev.tenon.spi;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Evidence;
import dev.tenon.api.Source;
import java.util.List;

/**
 * One thing that a vendor demands, with the evidence for it.
 *
 * @param statement the rule in words, as the vendor's and not as JSON Schema's
 */
public record Rule<T>(
    Trait<T> trait, T value, String statement, Evidence evidence, List<Source> sources) {
  public Rule {
    requireNonNull(trait, "trait");
    requireNonNull(value, "value");
    requireNonNull(statement, "statement");
    requireNonNull(evidence, "evidence");
    sources = List.copyOf(sources);
  }

  /** A rule that the plugin applies itself, and that the engine only lists. */
  public static Rule<Boolean> of(
      String id, String statement, Evidence evidence, Source... sources) {
    return new Trait<>(id, false).is(true, statement, evidence, sources);
  }
}

package dev.tenon.spi;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Source;
import java.time.LocalDate;
import java.util.List;

/**
 * What a vendor accepted on one day.
 *
 * @param id the name after the {@code @} in {@code profile@revision}
 * @param docsRetrieved the day on which the vendor's documentation was read
 */
public record Revision(String id, LocalDate docsRetrieved, List<Rule<?>> rules) {
  public Revision {
    requireNonNull(id, "a revision needs an id");
    requireNonNull(docsRetrieved, "a revision needs its documentation date, docsRetrieved");
    rules = List.copyOf(rules);
  }

  /** Every source that a rule cites, in order of first use. */
  public List<Source> sources() {
    return rules.stream().flatMap(rule -> rule.sources().stream()).distinct().toList();
  }

  /** What this revision says of a trait, or the trait's default, which forbids nothing. */
  public <T> T get(Trait<T> trait) {
    for (Rule<?> rule : rules) {
      if (rule.trait().id().equals(trait.id())) {
        @SuppressWarnings("unchecked") // A trait's id fixes its type.
        T value = (T) rule.value();
        return value;
      }
    }
    return trait.fallback();
  }
}

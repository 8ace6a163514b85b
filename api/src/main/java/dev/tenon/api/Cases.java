package dev.tenon.api;

import jakarta.json.bind.annotation.JsonbPropertyOrder;
import java.util.List;

/**
 * The generated tests of a contract's schema, those nearest the root first.
 *
 * @param truncated whether a limit on their count, their size or the work left some out
 */
@JsonbPropertyOrder({"cases", "truncated"})
public record Cases(List<Case> cases, boolean truncated) {
  public Cases {
    cases = List.copyOf(cases);
  }
}

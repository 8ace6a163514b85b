package dev.tenon.api;

import jakarta.json.bind.annotation.JsonbPropertyOrder;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One revision of a profile: what its vendor accepted on the day that its documentation was read.
 *
 * @param latest whether the bare id means this revision
 * @param stale whether that day is longer ago than the host allows
 */
@JsonbPropertyOrder({
  "id",
  "vendor",
  "revision",
  "latest",
  "docsRetrieved",
  "stale",
  "sources",
  "rules"
})
public record ProfileInfo(
    String id,
    String vendor,
    String revision,
    boolean latest,
    LocalDate docsRetrieved,
    boolean stale,
    List<Source> sources,
    List<RuleInfo> rules) {
  public ProfileInfo {
    sources = List.copyOf(sources);
    rules = List.copyOf(rules);
  }

  /**
   * One thing that the vendor demands.
   *
   * @param value the figure, list or switch that the compiler reads, if the rule has one
   */
  @JsonbPropertyOrder({"id", "statement", "value", "evidence", "sources"})
  public record RuleInfo(
      String id,
      String statement,
      @Nullable Object value,
      Evidence evidence,
      List<Source> sources) {}
}

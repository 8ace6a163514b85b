package dev.tenon.api;

import jakarta.json.bind.annotation.JsonbPropertyOrder;
import java.util.List;

/**
 * What lint found in the tools of one server or request.
 *
 * @param results one for each contract, in order
 * @param findings those about the set. A pointer starts with the index of a tool, as in {@code
 *     /3/description}, or is empty for the whole set.
 * @param waived the tools' waivers that each took a finding out of that list
 * @param truncated whether that list was cut
 */
@JsonbPropertyOrder({"results", "findings", "waived", "truncated"})
public record ToolSetReport(
    List<Result> results, List<LintFinding> findings, List<Waiver> waived, boolean truncated) {
  public ToolSetReport {
    results = List.copyOf(results);
    findings = List.copyOf(findings);
    waived = List.copyOf(waived);
  }

  /** A tool's report, or why it could not be linted. */
  public sealed interface Result permits LintReport, Problem {}
}

package dev.tenon.api;

import jakarta.json.bind.annotation.JsonbPropertyOrder;
import java.util.List;

/**
 * What lint found, by severity, then pointer, then rule.
 *
 * @param waived the contract's waivers that each took a finding out of the list
 * @param truncated whether there may be more: the list was cut, or a search ran out of work
 */
@JsonbPropertyOrder({"findings", "waived", "truncated"})
public record LintReport(List<LintFinding> findings, List<Waiver> waived, boolean truncated)
    implements ToolSetReport.Result {
  public LintReport {
    findings = List.copyOf(findings);
    waived = List.copyOf(waived);
  }
}

package dev.tenon.server.rest;

import dev.tenon.api.LintFinding;
import dev.tenon.api.Problem;
import dev.tenon.api.ToolSetReport;
import dev.tenon.api.Waiver;
import dev.tenon.server.http.ProblemDocument;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A {@link ToolSetReport} in which each failed tool has the problem document that it would get
 * alone.
 */
@JsonbPropertyOrder({"results", "findings", "waived", "truncated", "pointers"})
public record ToolSetReportResponse(
    List<Object> results,
    List<LintFinding> findings,
    List<Waiver> waived,
    boolean truncated,
    List<String> pointers) {
  /** Takes the problems that arose before the engine was asked, by their tools' indexes. */
  static ToolSetReportResponse of(
      ToolSetReport report, Map<Integer, Problem> earlier, List<String> pointers) {
    List<Object> results = new ArrayList<>(report.results());
    earlier.forEach(results::set);
    results.replaceAll(
        each -> each instanceof Problem problem ? ProblemDocument.of(problem) : each);
    return new ToolSetReportResponse(
        results, report.findings(), report.waived(), report.truncated(), pointers);
  }
}

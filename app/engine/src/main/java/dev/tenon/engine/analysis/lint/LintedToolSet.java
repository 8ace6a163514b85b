package dev.tenon.engine.analysis.lint;

import static dev.tenon.api.Severity.ERROR;

import dev.tenon.api.LintFinding;
import dev.tenon.api.LintOptions;
import dev.tenon.api.LintReport;
import dev.tenon.api.Severity;
import dev.tenon.api.ToolSetReport;
import dev.tenon.api.Waiver;
import dev.tenon.engine.model.schema.Wording;
import dev.tenon.spi.LintContext;
import dev.tenon.spi.ToolSetContext;
import dev.tenon.spi.ToolSetRule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What the rules about a set are handed, and what they found. */
final class LintedToolSet implements ToolSetContext {
  private record Tool(int index, ContractLintContext context) {}

  private final LintOptions options;
  private final Map<String, Tool> byName = new LinkedHashMap<>();
  private final List<LintFinding> findings = new ArrayList<>();
  private final Set<Waiver> waived = new LinkedHashSet<>();
  private final Set<LintFinding> reported = new LinkedHashSet<>();
  private String running = "";

  LintedToolSet(LintOptions options) {
    this.options = options;
  }

  void add(int index, ContractLintContext context) {
    String name = context.contract().name();
    Tool first = byName.putIfAbsent(name, new Tool(index, context));
    if (first != null) {
      findings.add(
          new LintFinding(
              "duplicate-name",
              ERROR,
              "/" + index + "/name",
              "tool %s is also named %s".formatted(first.index(), Wording.quote(name)),
              "Rename or remove one of them: a call names its tool, so only one can be reached.",
              null));
    }
  }

  /** Runs a rule, and returns its findings that no tool waives. */
  List<LintFinding> findings(String id, ToolSetRule rule) {
    running = id;
    reported.clear();
    byName.values().forEach(tool -> tool.context().start(id));
    rule.checkSet(this);
    byName.values().forEach(this::gather);
    return List.copyOf(reported);
  }

  private void gather(Tool tool) {
    List<LintFinding> found = tool.context().reported();
    if (found.isEmpty()) {
      return;
    }
    LintFindings collector =
        new LintFindings(
            tool.context().contract().waivers().stream()
                .filter(waiver -> waiver.rule().equals(running))
                .toList());
    collector.ran(running, found);
    collector.dormant(running);
    LintReport report = collector.close(Integer.MAX_VALUE, false);
    waived.addAll(report.waived());
    for (LintFinding each : report.findings()) {
      reported.add(
          new LintFinding(
              each.rule(),
              each.severity(),
              "/" + tool.index() + each.pointer(),
              each.message(),
              each.hint(),
              each.instance()));
    }
  }

  void keep(List<LintFinding> found) {
    findings.addAll(found);
  }

  ToolSetReport close(List<ToolSetReport.Result> results) {
    findings.sort(Comparator.comparing(LintFinding::severity));
    return new ToolSetReport(
        results,
        findings.stream().limit(options.findings()).toList(),
        List.copyOf(waived),
        findings.size() > options.findings());
  }

  @Override
  public LintOptions options() {
    return options;
  }

  @Override
  public List<LintContext> tools() {
    return byName.values().stream().<LintContext>map(Tool::context).toList();
  }

  @Override
  public void report(Severity severity, String message, String hint) {
    reported.add(
        new LintFinding(running, Objects.requireNonNull(severity), "", message, hint, null));
  }
}

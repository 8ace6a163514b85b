package dev.tenon.engine.analysis.lint;

import static dev.tenon.api.Severity.ERROR;
import static dev.tenon.api.Severity.WARNING;

import dev.tenon.api.LintFinding;
import dev.tenon.api.LintReport;
import dev.tenon.api.Waiver;
import dev.tenon.engine.model.schema.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Gathers the rules' findings, and sets the contract's waivers against them. */
final class LintFindings {
  private static final String UNUSED_WAIVER = "unused-waiver";
  private static final Comparator<LintFinding> ORDER =
      Comparator.comparing(LintFinding::severity)
          .thenComparing(LintFinding::pointer)
          .thenComparing(LintFinding::rule)
          .thenComparing(LintFinding::message);

  private record Target(String rule, String pointer) {}

  private final List<Waiver> waivers;
  private final Set<Target> waivable = new HashSet<>();
  private final Set<Target> waived = new HashSet<>();
  private final Set<Target> errors = new HashSet<>();
  private final Set<String> ran = new HashSet<>();
  private final Set<String> dormant = new HashSet<>();
  private final Set<LintFinding> findings = new TreeSet<>(ORDER);

  LintFindings(List<Waiver> waivers) {
    this.waivers = waivers;
    waivers.forEach(waiver -> waivable.add(new Target(waiver.rule(), waiver.pointer())));
  }

  /** Its waivers may be for findings that this run could not make. */
  void dormant(String rule) {
    dormant.add(rule);
  }

  void ran(String rule, List<LintFinding> found) {
    ran.add(rule);
    for (LintFinding finding : found) {
      Target target = new Target(rule, finding.pointer());
      if (finding.severity() == ERROR) {
        errors.add(target);
        findings.add(finding);
      } else if (waivable.contains(target)) {
        waived.add(target);
      } else {
        findings.add(finding);
      }
    }
  }

  LintReport close(int most, boolean incomplete) {
    List<Waiver> used = new ArrayList<>();
    for (int index = 0; index < waivers.size(); index++) {
      Waiver waiver = waivers.get(index);
      Target target = new Target(waiver.rule(), waiver.pointer());
      if (waived.contains(target)) {
        used.add(waiver);
      } else if (!dormant.contains(waiver.rule())) {
        findings.add(unused(target, "/waivers/" + index));
      }
    }
    return new LintReport(
        findings.stream().limit(most).toList(), used, incomplete || findings.size() > most);
  }

  private LintFinding unused(Target target, String at) {
    String rule = Wording.quote(target.rule());
    String message = rule + " finds nothing at this waiver's pointer";
    String hint = "Remove the waiver, or copy the \"pointer\" of the finding that it is for.";
    if (errors.contains(target)) {
      message = "what " + rule + " finds there is an error, which cannot be waived";
      hint = "Fix the error, and remove the waiver.";
    } else if (!ran.contains(target.rule())) {
      message = "no installed rule is called " + rule;
      hint = "Remove the waiver, or copy the \"rule\" of the finding that it is for.";
    }
    return new LintFinding(UNUSED_WAIVER, WARNING, at, message, hint, null);
  }
}

package dev.tenon.engine.analysis.lint;

import dev.tenon.api.Code;
import dev.tenon.api.CompileResult;
import dev.tenon.api.Limits;
import dev.tenon.api.LintOptions;
import dev.tenon.api.LintReport;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.limits.StackGuard;
import dev.tenon.engine.model.admit.LoadedContract;
import dev.tenon.engine.model.plugin.InstalledPlugin;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.spi.LintRule;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Lints contracts with every installed rule. */
public final class Linter {
  private final Collection<InstalledPlugin<LintRule>> rules;
  private final Limits limits;

  public Linter(Plugins plugins, Limits limits) {
    this.rules = plugins.all(LintRule.class).values();
    this.limits = limits;
  }

  /**
   * Lints one contract.
   *
   * @param shown the contract without its host-filled members
   * @param compiler compiles it for a profile
   */
  public LintReport lint(
      LoadedContract loaded,
      LoadedContract shown,
      LintOptions options,
      Function<String, CompileResult> compiler) {
    if (rules.isEmpty()) {
      // An empty report would read as a clean bill.
      throw new TenonException(
          Code.INVALID_REQUEST,
          "no lint rule is installed; add tenon-lint-rules to the class path");
    }
    Map<CompileResult.Profile, CompileResult> compiled = new LinkedHashMap<>();
    options.profiles().stream().map(compiler).forEach(each -> compiled.put(each.profile(), each));
    return StackGuard.guarded(
        () ->
            run(
                new ContractLintContext(
                    loaded, shown, options, List.copyOf(compiled.values()), limits)));
  }

  private LintReport run(ContractLintContext context) {
    LintFindings collector = new LintFindings(context.contract().waivers());
    for (InstalledPlugin<LintRule> installed : rules) {
      LintRule rule = installed.plugin();
      String id = installed.call(rule::id);
      if (context.compiled().isEmpty() && installed.call(rule::needsProfiles)) {
        collector.skipped(id);
      } else {
        collector.ran(id, installed.call(() -> context.findings(id, rule)));
      }
    }
    return collector.close(context.options().findings(), context.gaveUp());
  }
}

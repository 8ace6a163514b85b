package dev.tenon.engine.analysis.lint;

import dev.tenon.api.Code;
import dev.tenon.api.CompileResult;
import dev.tenon.api.Limits;
import dev.tenon.api.LintOptions;
import dev.tenon.api.LintReport;
import dev.tenon.api.TenonException;
import dev.tenon.api.ToolSetReport;
import dev.tenon.engine.base.limits.StackGuard;
import dev.tenon.engine.model.admit.LoadedContract;
import dev.tenon.engine.model.plugin.InstalledPlugin;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.ToolSetRule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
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
   * A contract to lint.
   *
   * @param shown the contract without its host-filled members
   * @param compiler compiles it for a profile
   */
  public record Input(
      LoadedContract loaded, LoadedContract shown, Function<String, CompileResult> compiler) {}

  public LintReport lint(Input input, LintOptions options) {
    requireRules();
    return linted(input, options, false).report();
  }

  /** Lints each contract that can be admitted, and then those together. */
  public <T> ToolSetReport lint(List<T> contracts, Function<T, Input> admit, LintOptions options) {
    requireRules();
    LintedToolSet set = new LintedToolSet(options);
    List<ToolSetReport.Result> results = new ArrayList<>();
    // A host gives one value for all the mentions of a stored contract, however large it is.
    IdentityHashMap<T, Linted> known = new IdentityHashMap<>();
    for (T contract : contracts) {
      try {
        Linted linted =
            known.computeIfAbsent(contract, each -> linted(admit.apply(each), options, true));
        set.add(results.size(), linted.context());
        results.add(linted.report());
      } catch (TenonException e) {
        results.add(e.problem());
      }
    }
    for (InstalledPlugin<LintRule> installed : rules) {
      if (installed.plugin() instanceof ToolSetRule rule && applies(installed, options)) {
        String id = installed.call(rule::id);
        set.keep(StackGuard.guarded(() -> installed.call(() -> set.findings(id, rule))));
      }
    }
    return set.close(results);
  }

  private record Linted(LintReport report, ContractLintContext context) {}

  private void requireRules() {
    if (rules.isEmpty()) {
      // An empty report would read as a clean bill.
      throw new TenonException(
          Code.INVALID_REQUEST,
          "no lint rule is installed; add tenon-lint-rules to the class path");
    }
  }

  private Linted linted(Input input, LintOptions options, boolean inSet) {
    Map<CompileResult.Profile, CompileResult> compiled = new LinkedHashMap<>();
    options.profiles().stream()
        .map(input.compiler())
        .forEach(each -> compiled.put(each.profile(), each));
    return StackGuard.guarded(
        () -> {
          ContractLintContext context =
              new ContractLintContext(
                  input.loaded(),
                  input.shown(),
                  options,
                  List.copyOf(compiled.values()),
                  inSet,
                  limits);
          return new Linted(run(context), context);
        });
  }

  private static boolean applies(InstalledPlugin<LintRule> installed, LintOptions options) {
    return !options.profiles().isEmpty() || !installed.call(installed.plugin()::needsProfiles);
  }

  private LintReport run(ContractLintContext context) {
    LintFindings collector = new LintFindings(context.contract().waivers());
    for (InstalledPlugin<LintRule> installed : rules) {
      LintRule rule = installed.plugin();
      String id = installed.call(rule::id);
      boolean applies = applies(installed, context.options());
      if (applies) {
        collector.ran(id, installed.call(() -> context.findings(id, rule)));
      }
      if (!applies || rule instanceof ToolSetRule) {
        collector.dormant(id);
      }
    }
    return collector.close(context.options().findings(), context.gaveUp());
  }
}

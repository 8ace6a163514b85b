package dev.tenon.engine;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.AdmittedTools;
import dev.tenon.api.Limits;
import dev.tenon.api.LintOptions;
import dev.tenon.api.Problem;
import dev.tenon.api.TenonException;
import dev.tenon.api.ToolSet;
import dev.tenon.api.ToolSetReport;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.analysis.lint.Linter;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.limits.Weighed;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.engine.model.plugin.SelectedProfile;
import dev.tenon.engine.vendor.compile.ToolSetBuilder;
import dev.tenon.engine.vendor.lower.ToolNames;
import dev.tenon.engine.verdict.validate.UnknownTool;
import dev.tenon.engine.verdict.validate.Validation;
import jakarta.json.JsonValue;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An admitted tool set, which keeps what it was last compiled to for each profile. */
final class EngineTools implements AdmittedTools, Weighed {
  /** A result, or a problem, and its share of the maps here. */
  private static final long BYTES_PER_RESULT = 1000;

  /** A contract, or why it was not admitted. */
  private record Admission(@Nullable EngineContract contract, @Nullable Problem problem) {
    EngineContract orThrow() {
      if (contract == null) {
        throw new TenonException(Objects.requireNonNull(problem));
      }
      return contract;
    }
  }

  /** The tools that can be called, by the names under which they are sent. */
  private record Sent(List<String> strict, ToolSet set, Map<String, EngineContract> tools) {}

  private final List<JsonValue> contracts;
  private final List<String> pointers;
  private final List<Admission> admissions;
  private final Sent withoutProfile;
  private final Plugins plugins;
  private final Limits limits;
  private final Runnable onGrowth;
  private final Map<SelectedProfile, Sent> compiled = new ConcurrentHashMap<>();

  EngineTools(
      Map<String, JsonValue> byPointer,
      Function<JsonValue, EngineContract> admit,
      Plugins plugins,
      Limits limits,
      Runnable onGrowth) {
    // A host may list one large contract many times, at no cost to the request.
    IdentityHashMap<JsonValue, Admission> seen = new IdentityHashMap<>();
    this.contracts = List.copyOf(byPointer.values());
    this.pointers = List.copyOf(byPointer.keySet());
    this.admissions =
        contracts.stream()
            .map(each -> seen.computeIfAbsent(each, contract -> admission(contract, admit)))
            .toList();
    Map<String, EngineContract> tools = new LinkedHashMap<>();
    for (Admission each : admissions) {
      if (each.contract != null) {
        tools.putIfAbsent(each.contract.contract().name(), each.contract);
      }
    }
    this.withoutProfile = new Sent(List.of(), new ToolSet(List.of(), Map.of()), tools);
    this.plugins = plugins;
    this.limits = limits;
    this.onGrowth = onGrowth;
  }

  private static Admission admission(
      JsonValue contract, Function<JsonValue, EngineContract> admit) {
    try {
      return new Admission(admit.apply(contract), null);
    } catch (TenonException e) {
      return new Admission(null, e.problem());
    }
  }

  @Override
  public List<JsonValue> contracts() {
    return contracts;
  }

  @Override
  public List<String> pointers() {
    return pointers;
  }

  @Override
  public ToolSet compile(String profile, List<String> strict) {
    SelectedProfile selection = plugins.select(profile);
    Sent known = compiled.get(selection);
    return (known != null && known.strict.equals(strict) ? known : compile(selection, strict)).set;
  }

  @Override
  public ToolSetReport lint(LintOptions options) {
    // An unknown profile fails the request, and not each tool.
    options.profiles().forEach(plugins::select);
    return new Linter(plugins, limits).lint(admissions, each -> each.orThrow().toLint(), options);
  }

  @Override
  public Optional<AdmittedContract> find(String name, @Nullable String profile) {
    Sent sent = sent(profile);
    return Optional.ofNullable(sent.tools.get(sent.set.sentName(name)));
  }

  @Override
  public Verdict validate(String name, JsonValue arguments, ValidateOptions options) {
    return judge(name, options, each -> each.validate(arguments));
  }

  @Override
  public Verdict validate(String name, byte[] arguments, ValidateOptions options) {
    return judge(name, options, each -> each.validate(arguments));
  }

  /** The contracts count here too, since the set holds them after the cache has let them go. */
  @Override
  public long weight() {
    return admissions.stream()
            .mapToLong(each -> each.contract == null ? 0 : each.contract.weight())
            .sum()
        + BYTES_PER_RESULT * admissions.size() * (1 + compiled.size());
  }

  private Verdict judge(
      String name, ValidateOptions options, Function<Validation, Verdict> operation) {
    Sent sent = sent(options.profile());
    EngineContract tool = sent.tools.get(sent.set.sentName(name));
    return tool == null
        ? unknown(name, options)
        : tool.validate(options, sent.tools::containsKey, operation);
  }

  private Verdict unknown(String name, ValidateOptions options) {
    String profile = options.profile();
    List<String> names = List.copyOf(sent(profile).tools.keySet());
    return UnknownTool.rejection(
        name,
        names,
        admissions.size() - names.size(),
        profile == null ? null : plugins.select(profile),
        options);
  }

  /** Which tools are strict changes neither their names nor their shapes, so any choice will do. */
  private Sent sent(@Nullable String profile) {
    if (profile == null) {
      return withoutProfile;
    }
    SelectedProfile selection = plugins.select(profile);
    Sent known = compiled.get(selection);
    return known != null ? known : compile(selection, List.of());
  }

  private Sent compile(SelectedProfile selection, List<String> strict) {
    ToolSetBuilder builder = new ToolSetBuilder(selection);
    Set<String> confusable =
        ToolNames.confusable(List.copyOf(withoutProfile.tools.keySet()), selection.revision());
    Map<String, EngineContract> tools = new LinkedHashMap<>();
    for (Admission each : admissions) {
      if (each.contract != null) {
        String name = each.contract.contract().name();
        EngineContract tool =
            confusable.contains(name) ? each.contract.underAlias() : each.contract;
        try {
          tools.put(builder.add(name, tool.compilation(selection)), tool);
        } catch (TenonException e) {
          builder.fail(name, e.problem());
        }
      } else if (each.problem != null) {
        builder.fail(null, each.problem);
      }
    }
    Sent sent =
        new Sent(List.copyOf(strict), builder.build(strict, new Budget(limits.work())), tools);
    compiled.put(selection, sent);
    onGrowth.run();
    return sent;
  }
}

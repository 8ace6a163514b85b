package dev.tenon.engine;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Caller;
import dev.tenon.api.Cases;
import dev.tenon.api.Code;
import dev.tenon.api.CompileResult;
import dev.tenon.api.Contract;
import dev.tenon.api.InstanceCheck;
import dev.tenon.api.Limits;
import dev.tenon.api.LintOptions;
import dev.tenon.api.LintReport;
import dev.tenon.api.Side;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.analysis.cases.CaseGenerator;
import dev.tenon.engine.analysis.lint.Linter;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.limits.StackGuard;
import dev.tenon.engine.base.limits.Weighed;
import dev.tenon.engine.model.admit.LoadedContract;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.engine.model.plugin.SelectedProfile;
import dev.tenon.engine.model.schema.SchemaSource;
import dev.tenon.engine.vendor.compile.Compilation;
import dev.tenon.engine.verdict.hostfilled.HostFilled;
import dev.tenon.engine.verdict.rules.BusinessRules;
import dev.tenon.engine.verdict.validate.InstanceChecks;
import dev.tenon.engine.verdict.validate.Validation;
import dev.tenon.engine.verdict.validate.WrapperNames;
import dev.tenon.engine.versions.migrate.Migration;
import dev.tenon.engine.versions.migrate.Version;
import jakarta.json.JsonValue;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An admitted contract, which keeps what it has been compiled to. */
final class EngineContract implements AdmittedContract, Version, Weighed {
  private final LoadedContract loaded;
  private final LoadedContract shown;
  private final InstanceChecks input;
  private final Migration migration;
  private final boolean declaresSchemaVersion;
  private final Plugins plugins;
  private final JsonReader reader;
  private final Limits limits;
  private final Runnable onGrowth;
  private final boolean confusable;
  private final Map<SelectedProfile, Compilation> compilations = new ConcurrentHashMap<>();
  private volatile @Nullable EngineContract aliased;

  EngineContract(
      LoadedContract loaded,
      SchemaSource source,
      Plugins plugins,
      JsonReader reader,
      Limits limits,
      Runnable onGrowth) {
    this.loaded = loaded;
    this.migration = Migration.read(loaded.contract(), plugins);
    BusinessRules rules = BusinessRules.read(loaded.contract().rules(), plugins, limits);
    HostFilled hostFilled = new HostFilled(loaded.contract().hostFilled());
    this.shown =
        hostFilled.isEmpty()
            ? loaded
            : loaded.showing(
                hostFilled.leaveOut(source, loaded.input().graph(), new Budget(limits.work())),
                limits);
    this.input = new InstanceChecks(loaded.input(), shown.input(), hostFilled, rules);
    this.declaresSchemaVersion =
        loaded.input().root().inPlaceClosure().stream()
            .map(schema -> schema.keywords().objects())
            .anyMatch(
                members ->
                    members.required().contains(VERSION_MEMBER)
                        || Optional.ofNullable(members.properties().get(VERSION_MEMBER))
                            .filter(member -> !member.isFalse())
                            .isPresent());
    this.plugins = plugins;
    this.reader = reader;
    this.limits = limits;
    this.onGrowth = onGrowth;
    this.confusable = false;
  }

  private EngineContract(EngineContract original) {
    this.loaded = original.loaded;
    this.shown = original.shown;
    this.input = original.input;
    this.migration = original.migration;
    this.declaresSchemaVersion = original.declaresSchemaVersion;
    this.plugins = original.plugins;
    this.reader = original.reader;
    this.limits = original.limits;
    this.onGrowth = original.onGrowth;
    this.confusable = true;
  }

  /** This contract for a tool set in which its name could be taken for another's. */
  EngineContract underAlias() {
    EngineContract known = aliased;
    if (known == null) {
      known = new EngineContract(this);
      aliased = known;
    }
    return known;
  }

  @Override
  public Contract contract() {
    return loaded.contract();
  }

  @Override
  public CompileResult compile(String profile) {
    return compilation(profile).result();
  }

  @Override
  public Verdict validate(JsonValue instance, ValidateOptions options) {
    return validate(options, name -> false, each -> each.validate(instance));
  }

  @Override
  public Verdict validate(byte[] json, ValidateOptions options) {
    return validate(options, name -> false, each -> each.validate(json));
  }

  @Override
  public Verdict validate(JsonValue instance, ValidateOptions options, InstanceCheck check) {
    return validate(options, name -> false, each -> each.endingWith(check).validate(instance));
  }

  @Override
  public Verdict validate(byte[] json, ValidateOptions options, InstanceCheck check) {
    return validate(options, name -> false, each -> each.endingWith(check).validate(json));
  }

  /** The predicate knows the names of the tools that the model was given with this one. */
  Verdict validate(
      ValidateOptions options, Predicate<String> inSet, Function<Validation, Verdict> operation) {
    return unlessRetired(() -> operation.apply(validation(options, inSet)));
  }

  @Override
  public Verdict encode(JsonValue instance, ValidateOptions options) {
    return validate(options, name -> false, each -> each.encode(instance));
  }

  @Override
  public Cases cases() {
    return CaseGenerator.cases(loaded.input(), contract().version(), new Budget(limits.work()));
  }

  @Override
  public LintReport lint(LintOptions options) {
    return new Linter(plugins, limits).lint(toLint(), options);
  }

  Linter.Input toLint() {
    return new Linter.Input(loaded, shown, this::compile);
  }

  @Override
  public Migration migration() {
    return migration;
  }

  @Override
  public Verdict check(JsonValue instance, boolean revealKeys, Budget budget) {
    return loaded.input().evaluator().check(instance, revealKeys, budget);
  }

  @Override
  public LoadedSchema schema() {
    return loaded.input();
  }

  @Override
  public boolean declaresSchemaVersion() {
    return declaresSchemaVersion;
  }

  LoadedContract loaded() {
    return loaded;
  }

  /** This version with its business rules, which {@link #check} leaves out for generated data. */
  Version withRules(Caller caller) {
    return input.rules().isEmpty() ? this : new VersionWithRules(this, input.rules(), caller);
  }

  /** This version with the rules that may be run on generated data. */
  Version withPureRules() {
    return new VersionWithRules(this, input.rules().pure(), Caller.ANONYMOUS);
  }

  @Override
  public long weight() {
    return (input.hostFilled().isEmpty() ? 1 : 2) * loaded.weight()
        + input.rules().weight()
        + migration.weight()
        + Stream.concat(Stream.of(this), Stream.ofNullable(aliased))
            .flatMap(each -> each.compilations.values().stream())
            .mapToLong(Compilation::weight)
            .sum();
  }

  private Verdict unlessRetired(Supplier<Verdict> operation) {
    LocalDate lastDay = contract().readableUntil();
    if (lastDay != null && LocalDate.now(Clock.systemUTC()).isAfter(lastDay)) {
      return new Verdict.Rejected(
          new Violation(
              Code.VERSION_RETIRED,
              "",
              "version " + contract().version() + " was readable until " + lastDay));
    }
    return StackGuard.guarded(operation);
  }

  private Validation validation(ValidateOptions options, Predicate<String> inSet) {
    InstanceChecks checks =
        options.side() == Side.INPUT ? input : new InstanceChecks(loaded.schema(options.side()));
    String profile = options.profile();
    Compilation compilation = profile == null ? null : compilation(profile);
    String binding = options.binding();
    if (binding != null) {
      if (compilation == null) {
        throw new TenonException(
            Code.INVALID_REQUEST, "a \"binding\" needs the \"profile\" that it was compiled for");
      }
      if (!binding.equals(compilation.result().binding())) {
        throw new TenonException(
            Code.BINDING_MISMATCH,
            "the model saw another shape than this contract and profile give now; compile again and repeat the call");
      }
    }

    String name = contract().name();
    return new Validation(
        checks,
        compilation == null ? null : compilation.codec(options.side()),
        new WrapperNames(name, compilation == null ? name : compilation.input().toolName(), inSet),
        options,
        reader,
        new Budget(limits.work()));
  }

  private Compilation compilation(String profile) {
    return compilation(plugins.select(profile));
  }

  Compilation compilation(SelectedProfile selection) {
    Compilation compilation = compilations.get(selection);
    if (compilation == null) {
      compilation = StackGuard.guarded(() -> Compilation.of(shown, confusable, selection, limits));
      compilations.put(selection, compilation);
      onGrowth.run();
    }
    return compilation;
  }
}

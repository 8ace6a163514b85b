package dev.tenon.engine;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.AdmittedTools;
import dev.tenon.api.ContractDocument;
import dev.tenon.api.Diff;
import dev.tenon.api.Gateway;
import dev.tenon.api.GatewayOptions;
import dev.tenon.api.IdentifiedSchema;
import dev.tenon.api.Limits;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.PreparedMigration;
import dev.tenon.api.Problem;
import dev.tenon.api.ProfileInfo;
import dev.tenon.api.Release;
import dev.tenon.api.Review;
import dev.tenon.api.Side;
import dev.tenon.api.Suggestion;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.ToolSet;
import dev.tenon.api.TrustedSchemas;
import dev.tenon.api.Verdict;
import dev.tenon.engine.analysis.diff.Differ;
import dev.tenon.engine.analysis.diff.Rewording;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.limits.StackGuard;
import dev.tenon.engine.base.limits.Weighed;
import dev.tenon.engine.exchange.EngineGateway;
import dev.tenon.engine.model.admit.ContractReader;
import dev.tenon.engine.model.admit.EditableDocument;
import dev.tenon.engine.model.admit.LoadedContract;
import dev.tenon.engine.model.admit.ToolLists;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.engine.model.schema.Identifiers;
import dev.tenon.engine.model.schema.SchemaSource;
import dev.tenon.engine.model.schema.TrustedReads;
import dev.tenon.engine.versions.gate.Gate;
import dev.tenon.engine.versions.migrate.Migration;
import dev.tenon.engine.versions.migrate.Migrator;
import dev.tenon.engine.versions.migrate.PreparedMigrator;
import dev.tenon.engine.versions.migrate.Version;
import dev.tenon.engine.versions.migrate.VersionChain;
import dev.tenon.engine.versions.records.SavedAnswer;
import dev.tenon.engine.versions.records.WrappedMigration;
import dev.tenon.engine.versions.suggest.Suggester;
import dev.tenon.spi.protocol.Protocol;
import jakarta.json.JsonValue;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Tenon in plain Java. The two {@code create} methods, which are short for {@link Tenon#builder},
 * are this module's whole public surface. The constructor and the packages below are internal.
 */
public final class Engine implements Tenon {
  private final Limits limits;
  private final Plugins plugins;
  private final JsonReader reader;
  private final ContractReader contracts;
  private final Migrator migrator;
  private final TrustedSchemas trusted;

  /** Null if nothing is kept, which spares a short run the loading of a cache. */
  private final @Nullable ContractCache cache;

  public Engine(Limits limits, Plugins plugins) {
    this.limits = limits;
    this.plugins = plugins;
    this.reader = new JsonReader(limits);
    this.contracts = new ContractReader(plugins.toolForms(), limits);
    this.migrator = new Migrator(limits, Clock.systemUTC());
    this.trusted = TrustedSchemas.NONE;
    this.cache = limits.cacheBytes() == 0 ? null : new ContractCache(limits.cacheBytes());
  }

  private Engine(Engine other, TrustedSchemas trusted) {
    this.limits = other.limits;
    this.plugins = other.plugins;
    this.reader = other.reader;
    this.contracts = other.contracts;
    this.migrator = other.migrator;
    this.cache = other.cache;
    this.trusted = trusted;
  }

  @Override
  public Engine trusting(TrustedSchemas store) {
    return new Engine(this, store);
  }

  /**
   * An engine with the default limits and the plugins on the class path.
   *
   * @throws PluginException if a plugin cannot be served; the message names its jar
   */
  public static Tenon create() {
    return Tenon.builder().build();
  }

  /**
   * An engine with these limits, and the plugins on the class path and in the folder's jars.
   *
   * @throws PluginException if the folder cannot be read or a plugin cannot be served
   */
  public static Tenon create(Limits limits, Path pluginsFolder) {
    return Tenon.builder().limits(limits).pluginsFolder(pluginsFolder).build();
  }

  @Override
  public Limits limits() {
    return limits;
  }

  @Override
  public JsonValue parse(byte[] json) {
    return reader.read(json);
  }

  @Override
  public List<ProfileInfo> profiles() {
    return plugins.list();
  }

  @Override
  public AdmittedContract admit(JsonValue contract) {
    return admitted(contract);
  }

  @Override
  public AdmittedContract admit(byte[] contract) {
    return admitted(() -> contract, () -> reader.read(contract));
  }

  private EngineContract admitted(JsonValue contract) {
    return admitted(() -> JsonWriter.bytes(contract), () -> contract);
  }

  private EngineContract admitted(Supplier<byte[]> text, Supplier<JsonValue> contract) {
    return StackGuard.guarded(
        () ->
            cache == null
                ? fresh(contract.get(), new TrustedReads(trusted), () -> {})
                : cache.get(
                    EngineContract.class,
                    text.get(),
                    trusted,
                    (trustedReads, onGrowth) -> fresh(contract.get(), trustedReads, onGrowth)));
  }

  private EngineContract fresh(JsonValue contract, TrustedReads trustedReads, Runnable onGrowth) {
    ContractReader.Reading reading = contracts.read(contract).trusting(trustedReads);
    return new EngineContract(
        LoadedContract.admit(reading, limits),
        trustedReads.into(reading.input()),
        plugins,
        reader,
        limits,
        onGrowth);
  }

  @Override
  public ContractDocument document(JsonValue contract) {
    return new EditableDocument(contract, contracts);
  }

  @Override
  public List<IdentifiedSchema> identifiers(JsonValue contract) {
    LoadedContract loaded = admitted(contract).loaded();
    ContractReader.Reading reading = contracts.read(contract);
    SchemaSource output = reading.output();
    Budget budget = new Budget(limits.work());
    return StackGuard.guarded(
        () -> {
          List<IdentifiedSchema> found =
              new ArrayList<>(Identifiers.of(reading.input(), loaded.input().graph(), budget));
          if (output != null) {
            found.addAll(Identifiers.of(output, loaded.schema(Side.OUTPUT).graph(), budget));
          }
          return found;
        });
  }

  @Override
  public PreparedMigration migrations(List<Release> history, MigrateOptions options) {
    List<Version> versions =
        history.stream().map(each -> own(each.contract()).withRules(options.caller())).toList();
    return prepared(new VersionChain(versions, history), options);
  }

  private PreparedMigration prepared(VersionChain versions, MigrateOptions options) {
    return WrappedMigration.at(
        options.pointer(), new PreparedMigrator(migrator, versions, options, reader), reader);
  }

  @Override
  public Verdict rollback(byte[] answer) {
    return StackGuard.guarded(() -> SavedAnswer.rollback(answer, limits.forAnswers()));
  }

  @Override
  public AdmittedTools admitTools(List<JsonValue> contracts) {
    // The list's text is written by parts, since a host may list one large contract many times.
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    text.write('[');
    for (JsonValue each : contracts) {
      if (cache == null || text.size() > limits.bytes()) {
        return freshTools(ToolLists.items("", contracts), () -> {});
      }
      if (text.size() > 1) {
        text.write(',');
      }
      text.writeBytes(StackGuard.guarded(() -> JsonWriter.bytes(each)));
    }
    text.write(']');
    return admittedTools(text.toByteArray(), () -> ToolLists.items("", contracts));
  }

  @Override
  public AdmittedTools admitTools(byte[] contracts) {
    return admittedTools(contracts, () -> requireToolsIn(reader.read(contracts)));
  }

  @Override
  public Optional<Map<String, JsonValue>> toolsIn(JsonValue document) {
    return StackGuard.guarded(() -> ToolLists.in(document, plugins));
  }

  private EngineTools admittedTools(byte[] text, Supplier<Map<String, JsonValue>> contracts) {
    return cache == null
        ? freshTools(contracts.get(), () -> {})
        : cache.get(
            EngineTools.class,
            text,
            trusted,
            (trustedReads, onGrowth) ->
                trusting(trustedReads).freshTools(contracts.get(), onGrowth));
  }

  private EngineTools freshTools(Map<String, JsonValue> contracts, Runnable onGrowth) {
    return new EngineTools(contracts, this::admitted, plugins, limits, onGrowth);
  }

  @Override
  public ToolSet compile(List<JsonValue> contracts, String profile) {
    return admitTools(contracts).compile(profile);
  }

  @Override
  public Gateway gateway(GatewayOptions options) {
    String profile = plugins.select(options.profile()).id();
    return new EngineGateway(
        plugins.all(Protocol.class).values(), profile, options, limits, this::cached);
  }

  private <T extends Weighed> T cached(Class<T> kind, byte[] text, Function<Tenon, T> make) {
    return cache == null
        ? make.apply(this)
        : cache.get(
            kind, text, trusted, (trustedReads, onGrowth) -> make.apply(trusting(trustedReads)));
  }

  @Override
  public Verdict migrate(List<JsonValue> versions, JsonValue instance, MigrateOptions options) {
    List<Version> chain = new ArrayList<>();
    for (JsonValue version : versions) {
      try {
        chain.add(admitted(version).withRules(options.caller()));
      } catch (TenonException e) {
        Problem problem = e.problem();
        throw versions.size() > 1 && problem.pointer() != null
            ? new TenonException(
                problem.code(), problem.detail(), "/" + chain.size() + problem.pointer())
            : e;
      }
    }
    return prepared(new VersionChain(chain, List.of()), options).migrate(instance);
  }

  @Override
  public Diff diff(AdmittedContract old, AdmittedContract next) {
    return new Differ(own(old).loaded(), own(next).loaded(), limits).diff();
  }

  @Override
  public Review review(AdmittedContract old, AdmittedContract next) {
    return new Gate(limits).review(candidate(own(old)), candidate(own(next)));
  }

  @Override
  public Suggestion suggest(AdmittedContract old, AdmittedContract next) {
    return new Suggester(limits, steps -> Migration.read(steps, plugins))
        .suggest(candidate(own(old)), candidate(own(next)));
  }

  @Override
  public boolean differsOnlyInWording(AdmittedContract one, AdmittedContract other) {
    return StackGuard.guarded(
        () -> Rewording.explains(own(one).loaded(), own(other).loaded(), plugins.toolForms()));
  }

  private static Gate.Candidate candidate(EngineContract contract) {
    return new Gate.Candidate(contract.loaded(), contract.withPureRules());
  }

  private static EngineContract own(AdmittedContract contract) {
    if (contract instanceof EngineContract own) {
      return own;
    }
    throw new IllegalArgumentException("the contract must come from admit");
  }
}

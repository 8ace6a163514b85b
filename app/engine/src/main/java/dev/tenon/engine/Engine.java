package dev.tenon.engine;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Diff;
import dev.tenon.api.Limits;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.Problem;
import dev.tenon.api.ProfileInfo;
import dev.tenon.api.Review;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.ToolSet;
import dev.tenon.api.Verdict;
import dev.tenon.engine.admit.ContractReader;
import dev.tenon.engine.compile.Subject;
import dev.tenon.engine.compile.ToolSets;
import dev.tenon.engine.diff.Differ;
import dev.tenon.engine.diff.Rewording;
import dev.tenon.engine.gate.Gate;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Deep;
import dev.tenon.engine.json.JsonReader;
import dev.tenon.engine.migrate.Migrator;
import dev.tenon.engine.migrate.Version;
import dev.tenon.engine.plugin.Profiles;
import jakarta.json.JsonValue;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;

/** Tenon in plain Java. */
public final class Engine implements Tenon {
  private final Limits limits;
  private final Profiles profiles;
  private final JsonReader reader;
  private final Migrator migrator;

  /** By the contract's text, since the order of its members shapes what is compiled. */
  private final Cache<String, Admitted> admitted;

  public Engine(Limits limits, Profiles profiles) {
    this.limits = limits;
    this.profiles = profiles;
    this.reader = new JsonReader(limits);
    this.migrator = new Migrator(limits, Clock.systemUTC());
    this.admitted =
        Caffeine.newBuilder()
            // An application server does not expect threads that it did not start.
            .executor(Runnable::run)
            .maximumWeight(limits.cacheBytes())
            .<String, Admitted>weigher(
                (text, contract) ->
                    (int) Math.min(Integer.MAX_VALUE, 6L * text.length() + contract.weight()))
            .build();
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
    return profiles.list();
  }

  @Override
  public AdmittedContract admit(JsonValue contract) {
    return admitted(contract);
  }

  private Admitted admitted(JsonValue contract) {
    return Deep.guarded(
        () -> {
          String text = contract.toString();
          Admitted known = admitted.getIfPresent(text);
          if (known == null) {
            ContractReader.Reading reading = ContractReader.read(contract);
            known =
                new Admitted(
                    Subject.admit(reading, limits),
                    reading.input(),
                    profiles,
                    reader,
                    limits,
                    grown -> admitted.asMap().replace(text, grown));
            admitted.put(text, known);
          }
          return known;
        });
  }

  @Override
  public ToolSet compile(List<JsonValue> contracts, String profile) {
    ToolSets tools = new ToolSets(profiles.select(profile));
    for (JsonValue each : contracts) {
      try {
        AdmittedContract contract = admit(each);
        tools.add(contract.contract().name(), contract.compile(profile));
      } catch (TenonException e) {
        tools.fail(e.problem());
      }
    }
    return tools.finish();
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
    return Deep.guarded(
        () -> migrator.migrate(chain, instance, options, new Budget(limits.work())));
  }

  @Override
  public Diff diff(AdmittedContract old, AdmittedContract next) {
    return new Differ(own(old).subject(), own(next).subject(), limits).diff();
  }

  @Override
  public Review review(AdmittedContract old, AdmittedContract next) {
    return new Gate(limits).review(candidate(own(old)), candidate(own(next)));
  }

  @Override
  public boolean differsOnlyInWording(AdmittedContract one, AdmittedContract other) {
    return Deep.guarded(() -> Rewording.explains(own(one).subject(), own(other).subject()));
  }

  private static Gate.Candidate candidate(Admitted contract) {
    return new Gate.Candidate(contract.subject(), contract);
  }

  private static Admitted own(AdmittedContract contract) {
    if (contract instanceof Admitted own) {
      return own;
    }
    throw new IllegalArgumentException("the contract must come from admit");
  }
}

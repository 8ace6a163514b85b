package dev.tenon.engine.history;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.api.Limits;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.PreparedMigration;
import dev.tenon.api.Release;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Deep;
import dev.tenon.engine.json.JsonReader;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.migrate.Cargo;
import dev.tenon.engine.migrate.Lineage;
import dev.tenon.engine.migrate.Migrator;
import dev.tenon.engine.migrate.Stamp;
import dev.tenon.engine.migrate.Version;
import jakarta.json.JsonNumber;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Migrates any number of instances to one target. Safe to share between threads.
 *
 * <p>Withdrawals make the versions a tree: if 3 was registered while 2 was withdrawn, both follow
 * 1. The way from 2 to 3 then leads down to 1, the fork, and up again.
 */
public final class Migrations implements PreparedMigration {
  /** Before any version's last day, because data may pass through a retired fork. */
  private static final Clock LONG_AGO =
      Clock.fixed(LocalDate.MIN.atStartOfDay().toInstant(ZoneOffset.UTC), ZoneOffset.UTC);

  private final List<Version> given = new ArrayList<>();
  private final NavigableMap<Integer, Version> versions = new TreeMap<>();
  private final Map<Integer, Release> releases = new HashMap<>();
  private final boolean isOneContract;
  private final MigrateOptions options;
  private final Limits limits;
  private final Clock clock;
  private final Migrator migrator;
  private final JsonReader reader;

  /** By source, for each way that needs no fork. */
  private final Map<Integer, Lineage> lineages = new ConcurrentHashMap<>();

  /**
   * Prepares the way.
   *
   * @param history versions of one contract, of which the last is the target
   * @param prepare gives a contract as a migration checks data against it
   */
  public Migrations(
      List<Release> history,
      Function<AdmittedContract, Version> prepare,
      MigrateOptions options,
      Limits limits,
      Clock clock) {
    for (Release release : history) {
      Version version = prepare.apply(release.contract());
      given.add(version);
      versions.put(release.number(), version);
      releases.put(release.number(), release);
    }
    this.isOneContract = isOneContract();
    this.options = options;
    this.limits = limits;
    this.clock = clock;
    this.migrator = new Migrator(limits, clock);
    this.reader = new JsonReader(limits);
  }

  @Override
  public Verdict migrate(JsonValue instance) {
    return migrate(Cargo.of(instance));
  }

  @Override
  public Verdict migrate(byte[] json) {
    return migrate(new Cargo(reader.read(json), json.length, true, null));
  }

  @Override
  public Verdict convert(byte[] json, Runnable onLoss) {
    Verdict verdict = migrate(new Cargo(reader.read(json), json.length, false, onLoss));
    if (!(verdict instanceof Verdict.Migrated acrossFork)) {
      return verdict;
    }
    if (!acrossFork.lossless()) {
      onLoss.run();
    }
    return new Verdict.Accepted(acrossFork.instance(), null);
  }

  private Verdict migrate(Cargo cargo) {
    return Deep.guarded(() -> migrate(cargo, new Budget(limits.work())));
  }

  private Verdict migrate(Cargo cargo, Budget budget) {
    JsonValue instance = cargo.instance();
    int from = source(instance);
    Lineage known = lineages.get(from);
    if (known != null) {
      return migrator.migrate(known, cargo, options, budget);
    }
    int to = given.isEmpty() ? 0 : given.get(given.size() - 1).contract().version();
    if (isWithdrawn(to)) {
      return rejection(
          Code.UNKNOWN_VERSION,
          "version " + to + " is withdrawn: data can only leave it",
          Verdict.Stage.TARGET);
    }
    int fork = fork(from, to);
    // If there is no way, the migrator says why.
    boolean noWay = fork == 0 || !isOneContract;
    if (noWay || fork == from || fork == to) {
      Lineage lineage = new Lineage(noWay ? given : leg(from, to, 0));
      lineages.put(from, lineage);
      return migrator.migrate(lineage, cargo, options, budget);
    }
    return retired(from, Verdict.Stage.SOURCE)
        .or(() -> retired(to, Verdict.Stage.TARGET))
        .orElseGet(() -> across(from, fork, to, instance, budget));
  }

  private Verdict across(int from, int fork, int to, JsonValue instance, Budget budget) {
    Migrator timeless = new Migrator(limits, LONG_AGO);
    Verdict first = timeless.migrate(leg(from, fork, fork), instance, options, budget);
    if (!(first instanceof Verdict.Migrated down)) {
      return first;
    }
    MigrateOptions onward =
        new MigrateOptions(fork, options.allowLoss(), options.revealKeys(), options.caller());
    Verdict second = timeless.migrate(leg(fork, to, fork), down.instance(), onward, budget);
    if (!(second instanceof Verdict.Migrated up)) {
      return second;
    }
    return new Verdict.Migrated(
        up.instance(),
        new Verdict.Provenance(
            up.provenance().contract(), from, to, down.provenance().sourceSha256()),
        down.lossless() && up.lossless(),
        Trees.array(Stream.concat(up.rollback().stream(), down.rollback().stream()).toList()));
  }

  /** The version that the caller or the instance names, or 0. The migrator checks the claim. */
  private int source(JsonValue instance) {
    Integer from = options.from();
    if (from != null) {
      return from;
    }
    if (Stamp.of(instance) instanceof JsonNumber stamp) {
      for (int number : versions.keySet()) {
        if (stamp.bigDecimalValue().compareTo(BigDecimal.valueOf(number)) == 0) {
          return number;
        }
      }
    }
    return 0;
  }

  /** The newest version that both descend from; 0 if a version on the way is not given. */
  private int fork(int from, int to) {
    int one = from;
    int other = to;
    while (one != other && releases.containsKey(Math.max(one, other))) {
      int newer = Math.max(one, other);
      one = Math.min(one, other);
      other = follows(newer);
    }
    return one == other && releases.containsKey(one) ? one : 0;
  }

  /** The way between a version and one that descends from it, with {@code to} last. */
  private List<Version> leg(int from, int to, int unchecked) {
    List<Version> leg = new ArrayList<>();
    int oldest = Math.min(from, to);
    for (int number = Math.max(from, to); number >= oldest; number = follows(number)) {
      Version version = requireNonNull(versions.get(number));
      boolean passed = number == unchecked || (isWithdrawn(number) && number != from);
      leg.add(passed ? PassedOver.withSteps(version) : version);
      if (number > oldest) {
        for (Version skipped :
            versions.subMap(follows(number), false, number, false).descendingMap().values()) {
          leg.add(
              PassedOver.withoutSteps(
                  skipped, requireNonNull(versions.get(follows(number))), version));
        }
      }
    }
    if (from < to) {
      Collections.reverse(leg);
    }
    return leg;
  }

  /** Whether the versions have one name, and no number twice with different content. */
  private boolean isOneContract() {

    for (Version version : given) {
      Contract contract = version.contract();
      if (!contract.name().equals(given.get(0).contract().name())
          || !contract.equals(requireNonNull(versions.get(contract.version())).contract())) {
        return false;
      }
    }
    return true;
  }

  private int follows(int number) {
    return requireNonNull(releases.get(number)).follows();
  }

  private boolean isWithdrawn(int number) {
    Release release = releases.get(number);
    return release != null && release.withdrawn();
  }

  private Optional<Verdict> retired(int number, Verdict.Stage stage) {
    return Optional.ofNullable(requireNonNull(versions.get(number)).contract().readableUntil())
        .filter(LocalDate.now(clock)::isAfter)
        .map(
            day ->
                rejection(
                    Code.VERSION_RETIRED,
                    "version " + number + " was readable until " + day,
                    stage));
  }

  private static Verdict rejection(Code code, String message, Verdict.Stage stage) {
    return new Verdict.Rejected(new Violation(code, "", message)).at(stage);
  }
}

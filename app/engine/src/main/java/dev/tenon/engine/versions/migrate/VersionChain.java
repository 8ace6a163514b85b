package dev.tenon.engine.versions.migrate;

import static dev.tenon.api.Contract.VERSION_MEMBER;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Release;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The versions of one contract that a request gives, and the way through them to the target.
 *
 * <p>Withdrawals make the versions a tree: if 3 was registered while 2 was withdrawn, both follow
 * 1. The way from 2 to 3 then leads down to 1, the fork, and up again.
 */
public final class VersionChain {
  private final NavigableMap<Integer, Version> versions = new TreeMap<>();
  private final Version target;
  private final boolean targetIsWithdrawn;
  private final Map<Integer, Release> releases = new HashMap<>();
  private final Map<Integer, List<MigrationPlan>> plans = new ConcurrentHashMap<>();

  /**
   * Takes the versions in any order, with the target last. Safe to share between threads.
   *
   * @param history the places of the versions; one that it lacks follows the number before it
   * @throws TenonException if they are not those of one contract
   */
  public VersionChain(List<? extends Version> given, List<Release> history) {
    history.forEach(release -> releases.put(release.number(), release));
    if (given.isEmpty()) {
      throw invalid("give at least one version of the contract; the last is the target");
    }
    target = given.get(given.size() - 1);
    targetIsWithdrawn = isWithdrawn(target.contract().version());
    String name = target.contract().name();
    for (Version version : given) {
      Contract contract = version.contract();
      if (!contract.name().equals(name)) {
        throw invalid(
            "the versions must be of one contract, but are named %s and %s"
                .formatted(JsonValues.quote(contract.name()), JsonValues.quote(name)));
      }
      Version twin = versions.put(contract.version(), version);
      if (twin != null && !twin.contract().equals(contract)) {
        throw invalid("version " + contract.version() + " is given twice, with different content");
      }
    }
  }

  Version target() {
    if (targetIsWithdrawn) {
      int number = target.contract().version();
      String message = "version " + number + " is withdrawn: data can only leave it";
      throw new MigrationRejection(Verdict.Stage.TARGET, Code.UNKNOWN_VERSION, "", message);
    }
    return target;
  }

  /** The instance's version, from the caller or from the instance. It is never guessed. */
  Version source(JsonValue instance, @Nullable Integer from) {
    JsonValue stamp = VersionMember.of(instance);
    if (from != null) {
      Version named = versions.get(from);
      if (named == null) {
        throw unknown("", "from is " + from + ", but " + known());
      }
      if (stamp != null && !VersionMember.states(stamp, from)) {
        throw unknown(VersionMember.POINTER, "contradicts from, which is " + from);
      }
      return named;
    }
    if (stamp == null) {
      throw unknown("", "the instance has no " + VERSION_MEMBER + ", so give its version in from");
    }
    for (Version version : versions.values()) {
      if (VersionMember.states(stamp, version.contract().version())) {
        return version;
      }
    }
    throw unknown(VersionMember.POINTER, "must be the number of a known version: " + known());
  }

  /** One plan, or two that meet at a fork. */
  List<MigrationPlan> plansFrom(Version source) {
    int from = source.contract().version();
    List<MigrationPlan> known = plans.get(from);
    if (known == null) {
      int to = target.contract().version();
      int fork = fork(from, to);
      known =
          fork == from || fork == to
              ? List.of(leg(from, to, 0))
              : List.of(leg(from, fork, fork), leg(fork, to, fork));
      plans.put(from, known);
    }
    return known;
  }

  /** The newest version that both descend from. */
  private int fork(int from, int to) {
    int one = from;
    int other = to;
    while (one != other) {
      int newer = Math.max(one, other);
      one = Math.min(one, other);
      other = follows(newer);
      if (!versions.containsKey(other)) {
        String way = "the way to version " + to + " leads through version " + other;
        throw new MigrationRejection(
            Verdict.Stage.MIGRATION, Code.UNKNOWN_VERSION, "", way + ", but " + known());
      }
    }
    return one;
  }

  /** The way between a version and one that descends from it, with {@code to} last. */
  private MigrationPlan leg(int from, int to, int unchecked) {
    List<Version> leg = new ArrayList<>();
    int oldest = Math.min(from, to);
    for (int number = Math.max(from, to); number >= oldest; number = follows(number)) {
      Version version = requireNonNull(versions.get(number));
      boolean passed = number == unchecked || (isWithdrawn(number) && number != from);
      leg.add(passed ? UncheckedVersion.withSteps(version) : version);
      if (number > oldest) {
        for (Version skipped :
            versions.subMap(follows(number), false, number, false).descendingMap().values()) {
          leg.add(
              UncheckedVersion.withoutSteps(
                  skipped, requireNonNull(versions.get(follows(number))), version));
        }
      }
    }
    if (from < to) {
      Collections.reverse(leg);
    }
    return new MigrationPlan(leg);
  }

  private int follows(int number) {
    Release release = releases.get(number);
    return release == null ? number - 1 : release.follows();
  }

  private boolean isWithdrawn(int number) {
    Release release = releases.get(number);
    return release != null && release.withdrawn();
  }

  private String known() {
    return "the known versions are " + versions.keySet();
  }

  private static MigrationRejection unknown(String pointer, String message) {
    return new MigrationRejection(Verdict.Stage.SOURCE, Code.UNKNOWN_VERSION, pointer, message);
  }

  private static TenonException invalid(String detail) {
    return new TenonException(Code.INVALID_REQUEST, detail);
  }
}

package dev.tenon.engine.migrate;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The versions of one contract that a request gives, and the way through them to the target. */
public final class Lineage {
  private final NavigableMap<Integer, Version> versions = new TreeMap<>();
  private final Version target;
  private final Map<Integer, Journey> journeys = new ConcurrentHashMap<>();

  /**
   * Takes the versions in any order, with the target last. Safe to share between threads.
   *
   * @throws TenonException if they are not those of one contract
   */
  public Lineage(List<? extends Version> given) {
    if (given.isEmpty()) {
      throw invalid("give at least one version of the contract; the last is the target");
    }
    target = given.get(given.size() - 1);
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
    return target;
  }

  /** The instance's version, from the caller or from the instance. It is never guessed. */
  Version source(JsonValue instance, @Nullable Integer from) {
    JsonValue stamp = Stamp.of(instance);
    if (from != null) {
      Version named = versions.get(from);
      if (named == null) {
        throw unknown("", "from is " + from + ", but " + known());
      }
      if (stamp != null && !Stamp.states(stamp, from)) {
        throw unknown(Stamp.POINTER, "contradicts from, which is " + from);
      }
      return named;
    }
    if (stamp == null) {
      throw unknown("", "the instance has no " + VERSION_MEMBER + ", so give its version in from");
    }
    for (Version version : versions.values()) {
      if (Stamp.states(stamp, version.contract().version())) {
        return version;
      }
    }
    throw unknown(Stamp.POINTER, "must be the number of a known version: " + known());
  }

  Journey journeyFrom(Version source) {
    Journey journey = journeys.get(source.contract().version());
    if (journey == null) {
      journey = new Journey(chainFrom(source));
      journeys.put(source.contract().version(), journey);
    }
    return journey;
  }

  private List<Version> chainFrom(Version source) {
    int number = source.contract().version();
    int last = target.contract().version();
    List<Version> chain = new ArrayList<>();
    chain.add(source);
    while (number != last) {
      number += number < last ? 1 : -1;
      Version next = versions.get(number);
      if (next == null) {
        throw new Refusal(
            Verdict.Stage.MIGRATION,
            Code.UNKNOWN_VERSION,
            "",
            "the way to version " + last + " leads through version " + number + ", but " + known());
      }
      chain.add(next);
    }
    return chain;
  }

  private String known() {
    return "the known versions are " + versions.keySet();
  }

  private static Refusal unknown(String pointer, String message) {
    return new Refusal(Verdict.Stage.SOURCE, Code.UNKNOWN_VERSION, pointer, message);
  }

  private static TenonException invalid(String detail) {
    return new TenonException(Code.INVALID_REQUEST, detail);
  }
}

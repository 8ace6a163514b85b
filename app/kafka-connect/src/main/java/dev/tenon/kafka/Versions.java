package dev.tenon.kafka;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.Pointers;
import dev.tenon.api.PreparedMigration;
import dev.tenon.api.Release;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.files.ContractFiles;
import jakarta.json.JsonNumber;
import jakarta.json.JsonValue;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A contract's versions as they were read at one moment, ready for records. Immutable. */
final class Versions {
  private final AdmittedContract target;
  private final PreparedMigration stamped;
  private final PreparedMigration unstamped;
  private final Map<Integer, String> unreadable;
  private final int newest;
  private final int from;

  /** Takes the versions in any order, and the reason for each that could not be admitted. */
  Versions(
      Tenon tenon, Settings settings, List<Release> releases, Map<Integer, String> unreadable) {
    this.unreadable = unreadable;
    target = require(releases, settings.name(), settings.version()).contract();
    newest = releases.stream().mapToInt(Release::number).max().orElseThrow();
    from = requireNonNullElse(settings.from(), 0);
    if (settings.from() != null) {
      require(releases, settings.name(), from);
    }
    List<Release> targetLast =
        releases.stream()
            .sorted(Comparator.comparing(each -> each.number() == settings.version()))
            .toList();
    stamped = tenon.migrations(targetLast, new MigrateOptions(null, settings.allowLoss(), false));
    unstamped =
        tenon.migrations(
            targetLast, new MigrateOptions(settings.from(), settings.allowLoss(), false));
  }

  static Versions inFolder(Tenon tenon, Settings settings, String folder) {
    List<Release> releases =
        new ContractFiles(tenon, Path.of(""))
            .versions(List.of(folder), settings.target()).stream()
                .map(file -> file.release(tenon))
                .toList();
    return new Versions(tenon, settings, releases, Map.of());
  }

  private Release require(List<Release> releases, String name, int version) {
    return releases.stream()
        .filter(each -> each.number() == version)
        .findFirst()
        .orElseThrow(
            () ->
                new TenonException(
                    Code.UNKNOWN_CONTRACT,
                    unreadable.getOrDefault(version, "no contract is " + name + "@" + version)));
  }

  /** Whether the instance states a version that may have been registered since these were read. */
  boolean mayLack(JsonValue instance) {
    return statedVersion(instance) > newest;
  }

  Verdict validate(byte[] json) {
    Verdict verdict = target.validate(json, ValidateOptions.DEFAULTS);
    if (verdict instanceof Verdict.Rejected rejected
        && rejected.getCode() == Code.VERSION_RETIRED) {
      throw new TaskFailure(rejected.errors().get(0).message());
    }
    return verdict;
  }

  /** A rejection that a good record would also get fails the task. */
  Verdict migrate(JsonValue instance) {
    Verdict verdict = (stamp(instance) == null ? unstamped : stamped).migrate(instance);
    if (verdict instanceof Verdict.Rejected rejected
        && (rejected.getCode() == Code.UNKNOWN_VERSION
            || rejected.getCode() == Code.VERSION_RETIRED)) {
      int source = stamp(instance) == null ? from : statedVersion(instance);
      if (rejected.stage() != Verdict.Stage.SOURCE
          || source == target.contract().version()
          || unreadable.containsKey(source)) {
        throw new TaskFailure(
            rejected.errors().get(0).message()
                + (unreadable.isEmpty() ? "" : "; " + String.join("; ", unreadable.values())));
      }
    }
    return verdict;
  }

  private static @Nullable JsonValue stamp(JsonValue instance) {
    return Pointers.step(instance, Contract.VERSION_MEMBER);
  }

  /** Gives 0 unless the stamp could be a version's number. */
  private static int statedVersion(JsonValue instance) {
    try {
      return stamp(instance) instanceof JsonNumber number
          ? number.bigDecimalValue().intValueExact()
          : 0;
    } catch (ArithmeticException e) {
      return 0;
    }
  }
}

package dev.tenon.cli.check;

import dev.tenon.api.Contract;
import dev.tenon.api.Difference;
import dev.tenon.api.FetchedVersion;
import dev.tenon.api.JsonValues;
import dev.tenon.api.LintFinding;
import dev.tenon.api.LintOptions;
import dev.tenon.api.Review;
import dev.tenon.api.Severity;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.files.ContractFile;
import dev.tenon.files.FilePosition;
import dev.tenon.files.InputException;
import dev.tenon.registration.Claim;
import dev.tenon.registration.Conflict;
import dev.tenon.registration.Entry;
import dev.tenon.registration.History;
import dev.tenon.registration.MemoryRegistry;
import dev.tenon.registration.Registrar;
import dev.tenon.registration.Registration;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Registers a folder's contracts in a registry in memory, lints them, and notes what goes wrong.
 */
public final class FolderCheck {
  private static final String BY = "check";
  private static final int MOST_CHANGES = 5;

  private final MemoryRegistry registry;
  private final boolean isLive;
  private final Tenon engine;
  private final Registrar registrar;
  private final Map<String, FilePosition> basePlaces = new HashMap<>();
  private final Map<ContractFile, Registration> registered = new LinkedHashMap<>();
  private final Set<String> numberedInBase = new HashSet<>();
  private final List<Finding> findings = new ArrayList<>();

  /** Takes a server's registry, or null for an empty one that {@link #assume} may fill. */
  public FolderCheck(Tenon engine, @Nullable MemoryRegistry live) {
    this.isLive = live != null;
    this.registry = live == null ? new MemoryRegistry(engine) : live;
    this.engine = engine.trusting(registry::schema);
    this.registrar = new Registrar(registry, engine, BY);
  }

  /**
   * Takes a base's files as registered. Like all that is stored, they do not face the gate again.
   */
  public void assume(List<ContractFile> base) {
    for (ContractFile file : PushOrder.sorted(base)) {
      Contract stated = file.contract();
      History history = registry.history(stated.name());
      int version =
          PushOrder.isNumberedByRegistry(file)
              ? history.newest().map(Entry::version).orElse(0) + 1
              : stated.version();
      if (!file.states("name") || history.find(version).isPresent()) {
        continue;
      }
      int follows =
          file.fetched()
              .map(FetchedVersion::follows)
              .or(() -> history.latest().map(Entry::version))
              .orElse(0);
      Entry entry = Entry.first(stated.name(), version, follows, stated.readableUntil(), BY);
      registry.add(
          entry,
          JsonValues.bytes(
              file.isBare() ? engine.document(file.value()).with(Map.of()) : file.value()));
      basePlaces.put(entry.reference(), file.place("/version"));
      if (!PushOrder.isNumberedByRegistry(file)) {
        numberedInBase.add(stated.name());
      }
      if (isWithdrawn(file)) {
        registry.add(entry.patched(true, entry.readableUntil(), BY), null);
      }
      try {
        engine
            .identifiers(registry.contract(entry))
            .forEach(id -> registry.add(new Claim(id.uri(), entry.name(), version), id.schema()));
      } catch (TenonException e) {
        note(
            Severity.WARNING,
            "unreadable_base",
            "the base's " + entry.reference() + " cannot be read: " + e.problem().detail(),
            file.place(""));
      }
    }
  }

  /**
   * Judges the files, once.
   *
   * @param folder the place of what no file can stand for
   * @param isWhole false if some file could not be read, which may be a version that seems deleted
   */
  public void judge(List<ContractFile> files, String folder, boolean isWhole, LintOptions lint) {
    Map<String, List<ContractFile>> byName =
        files.stream().collect(Collectors.groupingBy(file -> file.contract().name()));
    Function<String, List<ContractFile>> named = name -> byName.getOrDefault(name, List.of());
    if (isWhole) {
      registry
          .histories()
          .forEach(history -> findDeleted(history, named.apply(history.name()), folder));
    }
    PushOrder.send(
        files,
        file -> register(file, named.apply(file.contract().name())),
        file ->
            note(
                Severity.INFO,
                "not_judged",
                "not judged, because an earlier version is refused",
                file.place("/version")));
    files.stream().filter(this::needsLint).forEach(file -> lint(file, lint));
  }

  public List<Registration> registrations() {
    return List.copyOf(registered.values());
  }

  public List<Finding> findings() {
    return List.copyOf(findings);
  }

  private void findDeleted(History history, List<ContractFile> files, String folder) {
    if (isLive && files.isEmpty()) {
      // A registry may hold other folders' contracts too.
      note(
          Severity.WARNING,
          "not_in_folder",
          history.name() + " is registered, but has no file here",
          FilePosition.of(folder));
      return;
    }
    // A tool without a number stands for all the versions that it has had.
    if (files.stream().anyMatch(PushOrder::isNumberedByRegistry)
        && (isLive || !numberedInBase.contains(history.name()))) {
      return;
    }
    for (Entry version : history.versions()) {
      if (!version.withdrawn()
          && files.stream()
              .noneMatch(
                  file ->
                      !PushOrder.isNumberedByRegistry(file)
                          && file.contract().version() == version.version())) {
        FilePosition place = basePlaces.get(version.reference());
        note(
            Severity.ERROR,
            "deleted_version",
            version.reference()
                + " is in the base, but has no file any more; keep each version, since data may still be in it",
            place == null ? files.get(0).place("/version") : place);
      }
    }
  }

  private PushOrder.Attempt register(ContractFile file, List<ContractFile> namesakes) {
    Contract stated = file.contract();
    try {
      JsonValue sent = file.value();
      if (isLive) {
        sent = file.fetched().<JsonValue>map(FetchedVersion::toJson).orElse(sent);
      } else {
        namesakes.forEach(other -> applyRecord(other, file));
      }
      Registration done =
          PushOrder.isNumberedByRegistry(file)
              ? registrar.add(sent)
              : registrar.put(stated.name(), stated.version(), JsonValues.bytes(sent));
      return new PushOrder.Attempt(null, () -> accept(file, done));
    } catch (TenonException e) {
      return refusal(Finding.of(file.failure(e.problem()), Severity.ERROR, file.name()));
    } catch (Conflict e) {
      return refusal(explained(file, e));
    }
  }

  /** With no server to ask, a fetched file's record stands for the patches that were made there. */
  private void applyRecord(ContractFile file, ContractFile next) {
    Contract stated = file.contract();
    if (file.fetched().isPresent()
        && registry.history(stated.name()).find(stated.version()).isPresent()) {
      // A version may have been withdrawn only after the next one came to follow it.
      boolean isFollowed =
          next.fetched().filter(record -> record.follows() == stated.version()).isPresent();
      Entry unused =
          registrar.patch(
              stated.name(),
              stated.version(),
              isWithdrawn(file) && !isFollowed,
              before -> stated.readableUntil());
    }
  }

  private void accept(ContractFile file, Registration done) {
    registered.put(file, done);
    int follows = registry.history(done.name()).require(done.version()).follows();
    if (file.fetched()
        .filter(record -> record.follows() != 0 && record.follows() != follows)
        .isPresent()) {
      note(
          Severity.WARNING,
          "stale_record",
          "registered now, this follows version "
              + follows
              + "; remove \"registration\" from a file that was copied",
          file.place("/registration"));
    }
    Review review = done.review();
    if (review != null
        && (review.decision() == Review.Decision.ACCEPTED_BREAK || review.stranded() != null)) {
      note(Severity.WARNING, "accepted_break", review.detail(), file.place("/breaking"));
    }
  }

  private PushOrder.Attempt refusal(Finding finding) {
    return new PushOrder.Attempt(finding.rule(), () -> findings.add(finding));
  }

  /** A conflict with the changes behind it, at the line of the first. */
  private Finding explained(ContractFile file, Conflict conflict) {
    // Changes that allow less come first.
    List<Difference> changes =
        conflict
            .review()
            .map(review -> review.diff().changes())
            .orElseGet(() -> edits(file))
            .stream()
            .sorted(Comparator.comparing(Difference::effect))
            .limit(MOST_CHANGES)
            .toList();
    return new Finding(
        Severity.ERROR,
        conflict.code(),
        conflict.getMessage()
            + changes.stream()
                .map(change -> "\n" + change.pointer() + ": " + change.message())
                .collect(Collectors.joining()),
        file.place(changes.isEmpty() ? "/version" : changes.get(0).pointer()));
  }

  private List<Difference> edits(ContractFile file) {
    try {
      return registry
          .history(file.contract().name())
          .find(file.contract().version())
          .map(
              known ->
                  engine
                      .diff(engine.admit(registry.contract(known)), engine.admit(file.value()))
                      .changes())
          .orElse(List.of());
    } catch (TenonException e) {
      // The conflict stands, though the stored version cannot be compared.
      return List.of();
    }
  }

  /** An older version that is already registered can no longer be mended. */
  private boolean needsLint(ContractFile file) {
    Registration done = registered.get(file);
    return !isWithdrawn(file)
        && (done == null
            || done.outcome() != Registration.Outcome.UNCHANGED
            || registry
                .history(done.name())
                .latest()
                .filter(latest -> latest.version() == done.version())
                .isPresent());
  }

  private void lint(ContractFile file, LintOptions options) {
    try {
      for (LintFinding found : file.apply(engine, admitted -> admitted.lint(options)).findings()) {
        note(
            found.severity(),
            found.rule(),
            found.message() + "\n" + found.hint(),
            file.place(found.pointer()));
      }
    } catch (InputException e) {
      Finding failure = Finding.of(e, Severity.ERROR, file.name());
      if (!findings.contains(failure)) {
        findings.add(failure);
      }
    }
  }

  private static boolean isWithdrawn(ContractFile file) {
    return file.fetched().filter(FetchedVersion::withdrawn).isPresent();
  }

  private void note(Severity severity, String rule, String message, FilePosition place) {
    findings.add(new Finding(severity, rule, message, place));
  }
}

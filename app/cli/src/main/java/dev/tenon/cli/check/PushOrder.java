package dev.tenon.cli.check;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.files.ContractFile;
import dev.tenon.files.InputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which files go to a registry, and in what order. A push and a check share it, so they agree. */
public final class PushOrder {
  /**
   * What became of one file.
   *
   * @param refusal the problem's code, if it was refused
   * @param report runs if this is the file's last attempt
   */
  public record Attempt(@Nullable String refusal, Runnable report) {}

  private PushOrder() {}

  public static boolean isNumberedByRegistry(ContractFile file) {
    return file.isListed() && !file.states("version");
  }

  /** The files that have a name to be registered under. Each of the others is a failure. */
  public static List<ContractFile> named(
      List<ContractFile> files, Consumer<InputException> failures) {
    files.stream()
        .filter(file -> !file.states("name"))
        .forEach(
            file ->
                failures.accept(
                    InputException.at(
                        file.place(""),
                        Code.INVALID_CONTRACT,
                        "to be registered, a schema needs a contract with a \"name\" around it")));
    return files.stream().filter(file -> file.states("name")).toList();
  }

  /** Oldest version first, and tools without a number after all that have one. */
  static List<ContractFile> sorted(List<ContractFile> files) {
    return files.stream()
        .sorted(
            Comparator.comparing(PushOrder::isNumberedByRegistry)
                .thenComparing(file -> file.contract().version()))
        .toList();
  }

  /**
   * Sends the files. A refusal holds back the later versions of that name. A file with an
   * unresolved reference waits for the others, since one of them may bring that {@code $id}.
   */
  public static void send(
      List<ContractFile> files,
      Function<ContractFile, Attempt> registry,
      Consumer<ContractFile> heldBack) {
    Set<String> refused = new HashSet<>();
    List<ContractFile> waiting = sorted(files);
    boolean mayWait = true;
    while (!waiting.isEmpty()) {
      List<ContractFile> later = new ArrayList<>();
      Set<String> postponed = new HashSet<>();
      for (ContractFile file : waiting) {
        String name = file.contract().name();
        if (refused.contains(name)) {
          heldBack.accept(file);
          continue;
        }
        Attempt attempt = postponed.contains(name) ? null : registry.apply(file);
        if (attempt == null
            || (mayWait && JsonValues.word(Code.UNRESOLVED_REFERENCE).equals(attempt.refusal))) {
          postponed.add(name);
          later.add(file);
          continue;
        }
        attempt.report.run();
        if (attempt.refusal != null) {
          refused.add(name);
        }
      }
      mayWait = later.size() < waiting.size();
      waiting = later;
    }
  }
}

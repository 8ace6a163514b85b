package dev.tenon.files;

import dev.tenon.api.Code;
import dev.tenon.api.ContractDocument;
import dev.tenon.api.FetchedVersion;
import dev.tenon.api.Pointers;
import dev.tenon.api.Side;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads contracts from files and folders. */
public final class ContractFiles {
  final InputFiles inputs;
  final Tenon tenon;
  final List<ParsedFile> offered;
  private final Function<JsonValue, ContractDocument> forms;

  /** Relative names start at the folder. The engine gives the limits and the tool forms. */
  public ContractFiles(Tenon tenon, Path folder) {
    this(
        tenon,
        new InputFiles(folder, InputStream.nullInputStream(), FileFormat.JSON),
        List.of(),
        tenon::document);
  }

  /**
   * Reads the resources at once.
   *
   * @param resources the files of schemas that contracts refer to by their absolute {@code $id}
   * @param forms stands in for {@link Tenon#document}, for a host that loads plugins only on demand
   */
  public ContractFiles(
      Tenon tenon,
      InputFiles inputs,
      List<String> resources,
      Function<JsonValue, ContractDocument> forms) {
    this.inputs = inputs;
    this.tenon = tenon;
    this.forms = forms;
    this.offered = resources.stream().map(this::schemaIn).toList();
  }

  ContractDocument form(ParsedFile file) {
    return forms.apply(FetchedVersion.withoutRecord(file.value()));
  }

  /** A reference to a contract means its schema. The document around that would accept anything. */
  ParsedFile schemaIn(String name) {
    ParsedFile file = ParsedFile.read(inputs.one(name), tenon);
    try {
      return form(file).schemaPointer(Side.INPUT).flatMap(file::part).orElse(file);
    } catch (TenonException e) {
      if (Pointers.step(file.value(), "name") instanceof JsonString
          && file.part("/schema").isPresent()) {
        throw file.failure(e.problem());
      }
      return file;
    }
  }

  public ContractFile one(String name) {
    return read(inputs.one(name));
  }

  private ContractFile read(InputFile input) {
    return new ContractFile(ParsedFile.read(input, tenon), this);
  }

  /** The contracts in these files and folders. A file that fails does not stop the others. */
  public List<ContractFile> all(List<String> names, Consumer<InputException> failures) {
    List<ContractFile> contracts = new ArrayList<>();
    for (String name : names) {
      Map<InputFile, ContractFile> read = new LinkedHashMap<>();
      Map<InputFile, InputException> failed = new LinkedHashMap<>();
      for (InputFile input : inputs.all(name, Set.of(FileFormat.JSON, FileFormat.YAML))) {
        try {
          read.put(input, read(input));
        } catch (InputException e) {
          failed.put(input, e);
        }
      }
      read.forEach(
          (input, contract) -> {
            if (!contract.isBare() || !isOnlyAPart(input, read)) {
              contracts.add(contract);
            }
          });
      failed.forEach(
          (input, failure) -> {
            if (!isOnlyAPart(input, read)) {
              failures.accept(failure);
            }
          });
    }
    return contracts;
  }

  /**
   * The tools of one request. As {@link #all}, but a file that is named may also hold a list of
   * tools, as {@link Tenon#toolsIn} reads it.
   */
  public List<ContractFile> tools(List<String> names, Consumer<InputException> failures) {
    List<ContractFile> tools = new ArrayList<>();
    for (String name : names) {
      tools.addAll(
          inputs.isFolder(name)
              ? all(List.of(name), failures)
              : inFile(name, failures, cursor -> {}));
    }
    return tools;
  }

  /**
   * The versions of the contract that "orders", "orders@latest" or "orders@2" means, with the
   * target last.
   */
  public List<ContractFile> versions(List<String> names, String target) {
    List<ContractFile> all =
        tools(
            names,
            failure -> {
              // A file that cannot be read may be one of the versions, so the run stops.
              throw failure;
            });
    String name = target.replaceFirst("@([0-9]{1,9}|latest)$", "");
    NavigableMap<Integer, ContractFile> versions = new TreeMap<>();
    for (ContractFile file : all) {
      ContractFile twin =
          file.contract().name().equals(name)
              ? versions.put(file.contract().version(), file)
              : null;
      if (twin != null) {
        throw InputException.at(
            file.place("/version"),
            Code.INVALID_REQUEST,
            twin.name() + " is the same version of " + name);
      }
    }
    String number = target.substring(name.length()).replace("@", "").replace("latest", "");
    ContractFile last =
        versions.isEmpty()
            ? null
            : versions.remove(number.isEmpty() ? versions.lastKey() : Integer.valueOf(number));
    if (last == null) {
      List<String> known =
          all.stream()
              .map(each -> each.contract().name() + "@" + each.contract().version())
              .toList();
      throw new TenonException(
          Code.UNKNOWN_CONTRACT,
          "no contract is " + target + "; there are " + String.join(", ", known));
    }
    return Stream.concat(versions.values().stream(), Stream.of(last)).toList();
  }

  /**
   * The tools that one file lists, or else its contract.
   *
   * @param cursors gets the place of the {@code nextCursor} of a list that has more pages
   */
  public List<ContractFile> inFile(
      String name, Consumer<InputException> failures, Consumer<FilePosition> cursors) {
    InputFile input = inputs.one(name);
    List<ParsedFile> parts = new ArrayList<>();
    List<ContractFile> tools = new ArrayList<>();
    attempt(() -> parts.addAll(listed(ParsedFile.read(input, tenon), cursors)), failures);
    parts.forEach(part -> attempt(() -> tools.add(new ContractFile(part, this)), failures));
    return tools;
  }

  /**
   * The items of a tool list, or else the file. A contract or a schema may have a member "tools".
   */
  private List<ParsedFile> listed(ParsedFile file, Consumer<FilePosition> cursors) {
    if (Stream.of("/name", "/type", "/properties").anyMatch(at -> file.part(at).isPresent())) {
      return List.of(file);
    }
    Stream.of("/nextCursor", "/result/nextCursor")
        .flatMap(at -> file.part(at).stream())
        .filter(cursor -> cursor.value() instanceof JsonString text && !text.getString().isEmpty())
        .forEach(cursor -> cursors.accept(cursor.place("")));
    return tenon
        .toolsIn(file.value())
        .map(
            tools ->
                tools.entrySet().stream().map(at -> file.part(at.getKey(), at.getValue())).toList())
        .orElse(List.of(file));
  }

  private static void attempt(Runnable reading, Consumer<InputException> failures) {
    try {
      reading.run();
    } catch (InputException e) {
      failures.accept(e);
    }
  }

  /** Whether a contract of the same folder refers to the file, and the file does not refer back. */
  private static boolean isOnlyAPart(InputFile file, Map<InputFile, ContractFile> folder) {
    ContractFile own = folder.get(file);
    return folder.entrySet().stream()
        .anyMatch(
            other ->
                other.getValue().refersTo(file)
                    && (own == null
                        || !other.getValue().isBare()
                        || !own.refersTo(other.getKey())));
  }
}

package dev.tenon.files;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Contract;
import dev.tenon.api.ContractDocument;
import dev.tenon.api.FetchedVersion;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.api.Problem;
import dev.tenon.api.Release;
import dev.tenon.api.Side;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import jakarta.json.JsonValue;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A contract with the files that it refers to. It maps the engine's pointers back to those files.
 */
public final class ContractFile {
  private static final String SCHEMA = "/schema";
  private static final String OUTPUT = "/outputSchema";

  private final ParsedFile document;
  private final ContractDocument written;
  private final Contract contract;
  private final Map<String, ParsedFile> linked;

  /** Where the schema is in the file. */
  private final String schemaAt;

  private final @Nullable String outputAt;

  private final @Nullable FetchedVersion fetched;

  ContractFile(ParsedFile file, ContractFiles files) {
    this.fetched = FetchedVersion.of(file.value()).orElse(null);
    this.document = fetched == null ? file : file.part("", fetched.contract());
    try {
      this.written = files.form(document);
      this.contract = written.contract();
    } catch (TenonException e) {
      throw document.failure(e.problem());
    }
    this.schemaAt = written.schemaPointer(Side.INPUT).orElseThrow();
    this.outputAt = written.schemaPointer(Side.OUTPUT).orElse(null);
    List<ParsedFile> schemas =
        Stream.of(SCHEMA, OUTPUT).flatMap(each -> document.part(inFile(each)).stream()).toList();
    this.linked =
        new LocalReferences(files, contract.resources().keySet())
            .reachedFrom(schemas, files.offered);
  }

  static Path identity(InputFile input) {
    return requireNonNullElse(input.path(), Path.of("")).normalize();
  }

  public String name() {
    return document.input().name();
  }

  public Contract contract() {
    return contract;
  }

  /** Whether it is a schema with no contract around it. */
  public boolean isBare() {
    return written.isBare();
  }

  /** Whether its author wrote this member of a contract. */
  public boolean states(String member) {
    return written.stated(member).isPresent();
  }

  /** Whether it is an item of a list of tools, and not a whole file. */
  public boolean isListed() {
    return document.isPart();
  }

  /** Its {@link #value} with the registry's record, if the file was fetched from a registry. */
  public Optional<FetchedVersion> fetched() {
    return Optional.ofNullable(fetched)
        .map(
            record ->
                new FetchedVersion(value().asJsonObject(), record.withdrawn(), record.follows()));
  }

  /** It follows the version before it, unless a registry's record says otherwise. */
  public Release release(Tenon tenon) {
    Release plain = Release.of(admit(tenon));
    return fetched == null
        ? plain
        : new Release(
            plain.contract(),
            fetched.follows() == 0 ? plain.follows() : fetched.follows(),
            fetched.withdrawn());
  }

  boolean refersTo(InputFile other) {
    return linked.values().stream()
        .anyMatch(each -> identity(each.input()).equals(identity(other)));
  }

  /** The contract as the engine takes it, with the other files as its {@code resources}. */
  public JsonValue value() {
    if (linked.isEmpty()) {
      return document.value();
    }
    Map<String, JsonValue> resources = new LinkedHashMap<>(contract().resources());
    linked.forEach(
        (uri, schema) -> {
          resources.putIfAbsent(uri.replace(" ", "%20"), schema.value());
          resources.putIfAbsent(uri, schema.value());
        });
    return written.with(Map.of("resources", JsonValues.object(resources)));
  }

  public AdmittedContract admit(Tenon tenon) {
    return apply(tenon, admitted -> admitted);
  }

  /** Runs an operation on the contract, so that a problem with it gets its place. */
  public <T> T apply(Tenon tenon, Function<AdmittedContract, T> operation) {
    try {
      return operation.apply(tenon.admit(value()));
    } catch (TenonException e) {
      throw failure(e.problem());
    }
  }

  public InputException failure(Problem problem) {
    return new InputException(problem, placeAsSent(requireNonNullElse(problem.pointer(), "")));
  }

  /** The place of a problem's pointer, which is into {@link #value}. */
  public FilePosition placeAsSent(String pointer) {
    boolean wrapped = isBare() && !linked.isEmpty();
    return wrapped || pointer.startsWith("/resources/") ? place(pointer) : document.place(pointer);
  }

  /** The place of a pointer that has the schema at {@code /schema}, as lint and diff give it. */
  public FilePosition place(String pointer) {
    FilePointer found = resolve(pointer);
    return found.document.place(found.pointer);
  }

  public boolean has(String pointer) {
    FilePointer found = resolve(pointer);
    return found.document.part(found.pointer).isPresent();
  }

  /**
   * The place of a pointer into one of the schemas, or of a resource's URI with such a fragment.
   */
  public FilePosition placeInSchema(Side side, String location) {
    int hash = location.indexOf('#');
    if (location.startsWith("/") || hash < 0) {
      return place((side == Side.OUTPUT ? OUTPUT : SCHEMA) + location);
    }
    return place(
        Pointers.child("/resources", location.substring(0, hash)) + location.substring(hash + 1));
  }

  private record FilePointer(ParsedFile document, String pointer) {}

  private FilePointer resolve(String pointer) {
    List<String> tokens = Pointers.parse(pointer).orElse(List.of());
    if (tokens.size() > 1 && tokens.get(0).equals("resources")) {
      ParsedFile file = linked.get(tokens.get(1).replace("%20", " "));
      if (file != null) {
        return new FilePointer(
            file, pointer.substring(Pointers.child("/resources", tokens.get(1)).length()));
      }
    }
    return new FilePointer(document, inFile(pointer));
  }

  private String inFile(String pointer) {
    if ((pointer + "/").startsWith(SCHEMA + "/")) {
      return schemaAt + pointer.substring(SCHEMA.length());
    }

    return outputAt != null && (pointer + "/").startsWith(OUTPUT + "/")
        ? outputAt + pointer.substring(OUTPUT.length())
        : written.membersPointer() + pointer;
  }
}

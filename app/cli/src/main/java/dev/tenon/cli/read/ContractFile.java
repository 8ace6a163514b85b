package dev.tenon.cli.read;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Contract;
import dev.tenon.api.Problem;
import dev.tenon.api.Side;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.engine.admit.ContractReader;
import dev.tenon.engine.json.JsonReader;
import dev.tenon.engine.json.Pointers;
import dev.tenon.engine.json.Trees;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A contract with the files that it refers to. It maps the engine's pointers back to those files.
 */
public final class ContractFile {
  private static final String SCHEMA = "/schema";
  private static final String OUTPUT = "/outputSchema";

  private final Document document;
  private final ContractReader.Reading reading;
  private final Map<String, Document> linked;

  /** Where the schema is in the file. */
  private final String schemaAt;

  /** Where the contract's own members are: in a vendor's wrapper, or at the root. */
  private final String membersAt;

  ContractFile(Document document, List<Document> offered, Inputs inputs, JsonReader reader) {
    this.document = document;
    try {
      // The engine would take a text for a registered name.
      this.reading =
          ContractReader.common()
              .read(document.value() instanceof JsonObject object ? object : JsonValue.NULL);
    } catch (TenonException e) {
      throw new Failure(e.problem(), document.place(requireNonNullElse(e.problem().pointer(), "")));
    }
    this.schemaAt = reading.input().pointer();
    this.membersAt = schemaAt.substring(0, Math.max(0, schemaAt.lastIndexOf('/')));
    List<Document> schemas =
        Stream.of(SCHEMA, OUTPUT).flatMap(each -> document.part(inFile(each)).stream()).toList();
    this.linked =
        new References(inputs, reader, contract().resources().keySet())
            .reachedFrom(schemas, offered);
  }

  /** A reference to a contract means its schema. The document around that would accept anything. */
  static Document schemaOf(Document file) {
    try {
      return file.part(ContractReader.common().read(file.value()).input().pointer()).orElse(file);
    } catch (TenonException e) {
      if (Pointers.step(file.value(), "name") instanceof JsonString
          && file.part(SCHEMA).isPresent()) {
        throw new Failure(e.problem(), file.place(requireNonNullElse(e.problem().pointer(), "")));
      }
      return file;
    }
  }

  static Path identity(Input input) {
    return requireNonNullElse(input.path(), Path.of("")).normalize();
  }

  public String name() {
    return document.input().name();
  }

  public Contract contract() {
    return reading.contract();
  }

  /** Whether it is a schema with no contract around it. */
  public boolean isBare() {
    return schemaAt.isEmpty();
  }

  boolean refersTo(Input other) {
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
    Map<String, JsonValue> members = new LinkedHashMap<>();
    if (isBare()) {
      members.put("name", Trees.string(contract().name()));
      Optional.ofNullable(contract().description())
          .ifPresent(text -> members.put("description", Trees.string(text)));
      members.put("schema", document.value());
    } else {
      members.putAll(document.part(membersAt).orElseThrow().value().asJsonObject());
    }
    members.put("resources", Trees.object(resources));
    if (membersAt.isEmpty()) {
      return Trees.object(members);
    }
    Map<String, JsonValue> wrapper = new LinkedHashMap<>(document.value().asJsonObject());
    wrapper.put(membersAt.substring(1), Trees.object(members));
    return Trees.object(wrapper);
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

  public Failure failure(Problem problem) {
    return new Failure(problem, placeAsSent(requireNonNullElse(problem.pointer(), "")));
  }

  /** The place of a problem's pointer, which is into {@link #value}. */
  public Place placeAsSent(String pointer) {
    boolean wrapped = isBare() && !linked.isEmpty();
    return wrapped || pointer.startsWith("/resources/") ? place(pointer) : document.place(pointer);
  }

  /** The place of a pointer that has the schema at {@code /schema}, as lint and diff give it. */
  public Place place(String pointer) {
    Spot spot = spot(pointer);
    return spot.document.place(spot.pointer);
  }

  public boolean has(String pointer) {
    Spot spot = spot(pointer);
    return spot.document.part(spot.pointer).isPresent();
  }

  /**
   * The place of a pointer into one of the schemas, or of a resource's URI with such a fragment.
   */
  public Place placeInSchema(Side side, String location) {
    int hash = location.indexOf('#');
    if (location.startsWith("/") || hash < 0) {
      return place((side == Side.OUTPUT ? OUTPUT : SCHEMA) + location);
    }
    return place(
        Pointers.child("/resources", location.substring(0, hash)) + location.substring(hash + 1));
  }

  private record Spot(Document document, String pointer) {}

  private Spot spot(String pointer) {
    List<String> tokens = Pointers.parse(pointer).orElse(List.of());
    if (tokens.size() > 1 && tokens.get(0).equals("resources")) {
      Document file = linked.get(tokens.get(1).replace("%20", " "));
      if (file != null) {
        return new Spot(
            file, pointer.substring(Pointers.child("/resources", tokens.get(1)).length()));
      }
    }
    return new Spot(document, inFile(pointer));
  }

  private String inFile(String pointer) {
    if ((pointer + "/").startsWith(SCHEMA + "/")) {
      return schemaAt + pointer.substring(SCHEMA.length());
    }
    var output = reading.output();
    return output != null && (pointer + "/").startsWith(OUTPUT + "/")
        ? output.pointer() + pointer.substring(OUTPUT.length())
        : membersAt + pointer;
  }
}

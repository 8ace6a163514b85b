package dev.tenon.engine.verdict.hostfilled;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.api.TenonException;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.evaluate.PlacedError;
import dev.tenon.engine.model.schema.SchemaGraph;
import dev.tenon.engine.model.schema.SchemaSource;
import dev.tenon.engine.model.schema.Wording;
import dev.tenon.spi.Place;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The members of a contract that the host supplies, and that a model neither sees nor may set. */
public final class HostFilled {
  public static final HostFilled NONE = new HostFilled(List.of());

  private static final int MAX_MEMBERS = 100;
  private static final String NOT_ALLOWED = "is not an allowed member";

  /** The names on the way to each member, by its pointer, in the contract's order. */
  private final Map<String, List<String>> paths = new LinkedHashMap<>();

  public HostFilled(List<String> pointers) {
    if (pointers.size() > MAX_MEMBERS) {
      throw new TenonException(
          Code.LIMIT_EXCEEDED,
          "a contract may have at most " + MAX_MEMBERS + " host-filled members",
          "/hostFilled");
    }
    for (String pointer : pointers) {
      if (paths.keySet().stream()
          .anyMatch(
              earlier ->
                  (pointer + "/").startsWith(earlier + "/") || earlier.startsWith(pointer + "/"))) {
        throw new TenonException(
            Code.INVALID_CONTRACT,
            "this overlaps an earlier host-filled member",
            "/hostFilled/" + paths.size());
      }
      paths.put(pointer, Pointers.parse(pointer).orElseThrow());
    }
  }

  public boolean isEmpty() {
    return paths.isEmpty();
  }

  /** The schema as a model is shown it. Everything that stays keeps its place. */
  public SchemaSource leaveOut(SchemaSource source, SchemaGraph graph, Budget budget) {
    return new HostMemberRemover(graph, List.copyOf(paths.values()), budget).applyTo(source);
  }

  /** Refuses a request whose host values are not exactly these members: none is left to chance. */
  public void requireAll(Map<String, JsonValue> values) {
    if (values.size() != paths.size()
        || (!paths.isEmpty() && !paths.keySet().equals(values.keySet()))) {
      throw new TenonException(
          Code.INVALID_REQUEST,
          paths.isEmpty()
              ? "\"hostValues\" were given, but the contract has no \"hostFilled\" members on this side"
              : "\"hostValues\" must have exactly " + Wording.names(paths.keySet(), "and"));
    }
  }

  /** Whether a place is one of these members, or inside one. */
  public boolean covers(Place place) {
    return covers(place.pointer(true));
  }

  private boolean covers(String pointer) {
    return paths.keySet().stream().anyMatch(member -> (pointer + "/").startsWith(member + "/"));
  }

  /**
   * An error of the whole schema, reworded so that it blames the host for the host's values and
   * offers a model none of these members.
   *
   * @param shown the errors of the schema that the model was shown
   */
  public Violation reworded(Violation error, List<Violation> shown) {
    String message = error.message();
    if (covers(error.pointer())) {
      message = "is in the host's values, and " + message;
    } else if (isNamedIn(message)) {
      List<String> others =
          shown.stream()
              .filter(each -> each.pointer().equals(error.pointer()))
              .filter(each -> Objects.equals(each.keyword(), error.keyword()))
              .map(Violation::message)
              .distinct()
              .toList();
      if (others.size() == 1) {
        message = others.get(0);
      } else if (message.startsWith(NOT_ALLOWED)) {
        message = NOT_ALLOWED + "; remove it";
      }
    }
    return new Violation(
        error.code(),
        error.pointer(),
        error.keyword(),
        error.schemaPointer(),
        error.property(),
        error.rule(),
        message);
  }

  private boolean isNamedIn(String message) {
    return paths.values().stream()
        .anyMatch(path -> message.contains(JsonValues.quote(path.get(path.size() - 1))));
  }

  /** An error for each such member that an answer sets, or leaves no place for. */
  public List<PlacedError> intrusions(JsonValue answer) {
    if (paths.isEmpty()) {
      return List.of();
    }
    Map<String, PlacedError> intrusions = new TreeMap<>();
    for (List<String> path : paths.values()) {
      JsonValue value = answer;
      Place place = Place.ROOT;
      int depth = 0;
      for (; depth < path.size() && value instanceof JsonObject object; depth++) {
        value = object.get(path.get(depth));
        place = place.member(path.get(depth));
      }
      if (value != null) {
        String message =
            depth == path.size()
                ? "is supplied by the host, and must be left out"
                : "must be an object";
        intrusions.put(
            place.toString(),
            new PlacedError(
                place,
                new Violation(
                    Code.SCHEMA_VALIDATION, place.toString(), "hostFilled", null, null, message)));
      }
    }
    return List.copyOf(intrusions.values());
  }

  /**
   * An answer without {@link #intrusions}, with the host's values in it. An object on the way that
   * the answer lacks is made, so that leaving it out cannot shake off a tenant.
   */
  public JsonValue fill(JsonValue answer, Map<String, JsonValue> values) {
    JsonValue filled = answer;
    for (Map.Entry<String, List<String>> member : paths.entrySet()) {
      filled = EditedCopies.with(filled, member.getValue(), values.get(member.getKey()));
    }
    return filled;
  }

  /** A whole instance as a model would have given it. */
  public JsonValue strip(JsonValue instance) {
    JsonValue stripped = instance;
    for (List<String> path : paths.values()) {
      stripped = EditedCopies.with(stripped, path, null);
    }
    return stripped;
  }
}

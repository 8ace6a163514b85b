package dev.tenon.engine.history;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.engine.admit.ContractReader;
import dev.tenon.engine.json.Trees;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads and sets the members that place a contract in a history, whichever form it is written in.
 */
public final class Placement {
  private static final ContractReader READER = ContractReader.common();

  private final JsonObject sent;
  private final @Nullable String wrapper;
  private final boolean bare;

  /** Takes a contract in any form. Its name may be missing. */
  public Placement(JsonValue contract) {
    if (!(contract instanceof JsonObject object)) {
      throw new TenonException(Code.INVALID_CONTRACT, "a contract must be an object", "");
    }
    this.sent = object;
    this.wrapper = READER.wrapperOf(object);
    this.bare = wrapper == null && isSchema(object);
  }

  private static boolean isSchema(JsonObject contract) {
    try {
      return READER.read(contract).input().pointer().isEmpty();
    } catch (TenonException e) {
      // Only the members of a contract are refused this early. Admission will say why.
      return false;
    }
  }

  /** Whether it is a schema with no contract around it. */
  public boolean isBare() {
    return bare;
  }

  /** A member as the author wrote it. A bare schema states none. */
  public Optional<JsonValue> stated(String member) {
    return Optional.ofNullable(members().get(member)).filter(value -> !Trees.isNull(value));
  }

  /** The schema as the author wrote it, whether or not it can be admitted. */
  public Optional<JsonValue> schema() {
    return READER.schemaMembers().stream().flatMap(each -> stated(each).stream()).findFirst();
  }

  /** The contract under this name and number, and with this last day. */
  public JsonObject as(String name, int version, @Nullable LocalDate readableUntil) {
    Map<String, JsonValue> placed = new LinkedHashMap<>();
    placed.put("name", Trees.string(name));
    placed.put("version", Trees.JSON.createValue(version));
    if (wrapper != null && READER.marksTool(wrapper)) {
      // A tool may have no parameters, which only its type tells.
      placed.put("type", Trees.string(wrapper));
    }
    members().forEach(placed::putIfAbsent);
    placed.remove("readableUntil");
    if (readableUntil != null) {
      placed.put("readableUntil", Trees.string(readableUntil.toString()));
    }
    return Trees.object(placed);
  }

  /** Whether {@link #as} would leave alone each of these members that the author has stated. */
  public boolean agreesWith(String name, int version, @Nullable LocalDate readableUntil) {
    JsonObject placed = as(name, version, readableUntil);
    for (String member : List.of("name", "version", "readableUntil")) {
      JsonValue value = placed.getOrDefault(member, JsonValue.NULL);
      if (!Trees.same(stated(member).orElse(value), value)) {
        return false;
      }
    }
    return true;
  }

  /** The contract as it was sent, so that faults have their own pointers, but surely named. */
  public JsonObject named(String name) {
    return bare || wrapper != null || stated("name").isPresent()
        ? sent
        : Trees.JSON.createObjectBuilder(sent).add("name", name).build();
  }

  /** The contract in the form that it was sent in, with these members too. Not for a bare one. */
  public JsonObject with(Map<String, JsonValue> more) {
    Map<String, JsonValue> members = new LinkedHashMap<>(members());
    members.putAll(more);
    return wrapper == null
        ? Trees.object(members)
        : Trees.JSON.createObjectBuilder(sent).add(wrapper, Trees.object(members)).build();
  }

  private JsonObject members() {
    if (!bare) {
      return wrapper == null ? sent : sent.getJsonObject(wrapper);
    }
    JsonObjectBuilder contract = Trees.object();
    if (sent.get("description") instanceof JsonString description) {
      contract.add("description", description);
    }
    return contract.add("schema", sent).build();
  }
}

package dev.tenon.engine.model.admit;

import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.api.ContractDocument;
import dev.tenon.api.Side;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.SchemaSource;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads and sets the members that place a contract in a history, whichever form it is written in.
 */
public final class EditableDocument implements ContractDocument {
  private final ContractReader reader;
  private final JsonObject sent;
  private final @Nullable String wrapper;
  private final boolean bare;

  /** Takes a contract in any form. Its name may be missing. */
  public EditableDocument(JsonValue contract, ContractReader reader) {
    if (!(contract instanceof JsonObject object)) {
      throw new TenonException(Code.INVALID_CONTRACT, "a contract must be an object", "");
    }
    this.reader = reader;
    this.sent = object;
    this.wrapper = reader.wrapperOf(object);
    this.bare = wrapper == null && isSchema(object);
  }

  private boolean isSchema(JsonObject contract) {
    try {
      Set<String> beside = new HashSet<>(reader.besideKeywords(contract).keySet());
      // A stored schema may have this as an unknown keyword, from before it was a member.
      beside.add("downgrade");
      return reader.read(ContractReader.without(contract, beside)).input().pointer().isEmpty();
    } catch (TenonException e) {
      // Only the members of a contract are refused this early. Admission will say why.
      return false;
    }
  }

  @Override
  public Contract contract() {
    return reader.read(sent).contract();
  }

  @Override
  public String membersPointer() {
    return wrapper == null ? "" : "/" + wrapper;
  }

  @Override
  public Optional<String> schemaPointer(Side side) {
    ContractReader.Reading reading = reader.read(sent);
    return Optional.ofNullable(side == Side.INPUT ? reading.input() : reading.output())
        .map(SchemaSource::pointer);
  }

  @Override
  public boolean isBare() {
    return bare;
  }

  @Override
  public Optional<JsonValue> stated(String member) {
    return Optional.ofNullable(members().get(member)).filter(value -> !Trees.isNull(value));
  }

  @Override
  public Optional<JsonValue> statedSchema() {
    return reader.schemaMembers().stream().flatMap(each -> stated(each).stream()).findFirst();
  }

  @Override
  public JsonObject as(String name, int version, @Nullable LocalDate readableUntil) {
    Map<String, JsonValue> placed = new LinkedHashMap<>();
    placed.put("name", Trees.string(name));
    placed.put("version", Trees.JSON.createValue(version));
    if (wrapper != null && reader.marksTool(wrapper)) {
      // A tool may have no parameters, which only its type tells.
      placed.put("type", Trees.string(wrapper));
    }
    // Registered versions are opened this way, and keep the meaning that they were stored with.
    (bare ? around(Map.of()) : members()).forEach(placed::putIfAbsent);
    placed.remove("readableUntil");
    if (readableUntil != null) {
      placed.put("readableUntil", Trees.string(readableUntil.toString()));
    }
    return Trees.object(placed);
  }

  @Override
  public JsonObject with(Map<String, JsonValue> more) {
    Map<String, JsonValue> members = new LinkedHashMap<>(members());
    if (bare) {
      members.put("name", Trees.string(contract().name()));
    }
    members.putAll(more);
    return wrapper == null
        ? Trees.object(members)
        : Trees.JSON.createObjectBuilder(sent).add(wrapper, Trees.object(members)).build();
  }

  private JsonObject members() {
    if (!bare) {
      return wrapper == null ? sent : sent.getJsonObject(wrapper);
    }
    return around(reader.besideKeywords(sent));
  }

  /** A contract around the bare schema, with these of its members taken out of it. */
  private JsonObject around(Map<String, JsonValue> members) {
    JsonObjectBuilder contract = Trees.object();
    members.forEach(contract::add);
    if (sent.get("description") instanceof JsonString description) {
      contract.add("description", description);
    }
    return contract.add("schema", ContractReader.without(sent, members.keySet())).build();
  }
}

package dev.tenon.server.registry;

import dev.tenon.api.Limits;
import dev.tenon.engine.history.Placement;
import dev.tenon.engine.json.JsonReader;
import dev.tenon.engine.json.Trees;
import dev.tenon.server.store.Entry;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;

/** Reads stored texts. */
public final class Stored {
  /** What was stored must open, even if the limits on requests have been lowered since. */
  private static final JsonReader READER =
      new JsonReader(new Limits(Integer.MAX_VALUE, 1000, Integer.MAX_VALUE, 1, 1, 0));

  private Stored() {}

  static JsonValue json(byte[] text) {
    return READER.read(text);
  }

  /** The contract that an entry stands for: its text, with its name, number and last day. */
  static JsonObject contract(Entry entry, byte[] text) {
    return new Placement(withoutRecord(json(text)))
        .as(entry.name(), entry.version(), entry.readableUntil());
  }

  /** Drops what {@code GET} adds to a contract, so that its answer can be sent back as it is. */
  public static JsonValue withoutRecord(JsonValue contract) {
    return contract instanceof JsonObject object && object.get("registration") instanceof JsonObject
        ? Trees.JSON.createObjectBuilder(object).remove("registration").remove("withdrawn").build()
        : contract;
  }
}

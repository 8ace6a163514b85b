package com.example.orders;

import dev.tenon.spi.BusinessRule;
import dev.tenon.spi.RuleType;
import jakarta.json.Json;
import jakarta.json.JsonObject;
import jakarta.json.JsonReader;
import jakarta.json.JsonReaderFactory;
import jakarta.json.JsonValue;
import java.io.StringReader;
import java.util.Map;
import java.util.Optional;

/**
 * Holds if this caller has an approval for this action with these very arguments. The arguments are
 * only ever compared: nothing that they claim is believed.
 */
public final class Approved implements RuleType {
  private static final String APPROVALS =
      """
      SELECT arguments FROM approvals
      WHERE caller = ? AND action = ? AND expires_at > CURRENT_TIMESTAMP
      """;

  private final JsonReaderFactory readers = Json.createReaderFactory(Map.of());

  @Override
  public String id() {
    return "approved";
  }

  @Override
  public BusinessRule compile(JsonObject definition) {
    String action = definition.getString("action", "");
    if (action.isBlank()) {
      throw new IllegalArgumentException("it needs the \"action\" that approvals are given for");
    }
    return (instance, context) -> {
      Optional<String> caller = context.caller().name();
      return caller.isPresent()
          && Database.anyRow(
              context,
              approved -> read(approved).equals(instance),
              APPROVALS,
              caller.get(),
              action);
    };
  }

  private JsonValue read(String json) {
    try (JsonReader reader = readers.createReader(new StringReader(json))) {
      return reader.readValue();
    }
  }
}

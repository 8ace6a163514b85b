package com.example.orders;

import dev.tenon.spi.BusinessRule;
import dev.tenon.spi.RuleType;
import jakarta.json.Json;
import jakarta.json.JsonException;
import jakarta.json.JsonObject;
import jakarta.json.JsonPointer;
import jakarta.json.JsonString;
import jakarta.json.JsonStructure;
import jakarta.json.JsonValue;
import java.util.Optional;

/** Holds if the string at the rule's {@code pointer} is the id of an order. */
public final class OrderExists implements RuleType {
  @Override
  public String id() {
    return "order-exists";
  }

  @Override
  public BusinessRule compile(JsonObject definition) {
    String place = definition.getString("pointer", "");
    if (!place.startsWith("/")) {
      throw new IllegalArgumentException("it needs the \"pointer\" of the order's id");
    }
    JsonPointer pointer = Json.createPointer(place);
    return (instance, context) ->
        textAt(pointer, instance)
            .filter(
                id ->
                    Database.anyRow(context, id::equals, "SELECT id FROM orders WHERE id = ?", id))
            .isPresent();
  }

  private static Optional<String> textAt(JsonPointer pointer, JsonValue instance) {
    try {
      return instance instanceof JsonStructure whole
              && pointer.getValue(whole) instanceof JsonString text
          ? Optional.of(text.getString())
          : Optional.empty();
    } catch (JsonException absent) {
      return Optional.empty();
    }
  }
}

package dev.tenon.spi.protocol;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import org.jspecify.annotations.Nullable;

/**
 * One server-sent event.
 *
 * @param name its {@code event} field
 * @param data a JSON object or, for any other data, a string that holds the text
 * @param isFramed false for bare JSON between the events, which is how some vendors send an error
 */
public record Event(@Nullable String name, JsonValue data, boolean isFramed) {
  public Event(@Nullable String name, JsonValue data) {
    this(name, data, true);
  }

  /** The data, which must be an object. */
  public JsonObject object() {
    return JsonParts.asObject(data, "an event");
  }

  public Event with(JsonObject other) {
    return new Event(name, other, isFramed);
  }
}

package dev.tenon.profile.gemini;

import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.mapObject;
import static dev.tenon.spi.protocol.JsonParts.mapObjects;
import static dev.tenon.spi.protocol.JsonParts.without;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * A member that the API takes in camel case and in snake case, as Protocol Buffers' JSON has it.
 */
enum ProtoField {
  ALLOWED_FUNCTION_NAMES,
  CACHED_CONTENT,
  COMPUTER_USE,
  CONTINUATION_TOKEN,
  FUNCTION_CALL,
  FUNCTION_CALLING_CONFIG,
  FUNCTION_DECLARATIONS,
  FUNCTION_RESPONSE,
  GENERATION_CONFIG,
  MIME_TYPE,
  PARAMETERS,
  PARAMETERS_JSON_SCHEMA,
  PARTIAL_ARGS,
  RESPONSE_FORMAT,
  RESPONSE_JSON_SCHEMA,
  RESPONSE_MIME_TYPE,
  RESPONSE_SCHEMA,
  STREAM_FUNCTION_CALL_ARGUMENTS,
  TOOL_CONFIG,
  WILL_CONTINUE;

  private final String snake = name().toLowerCase(Locale.ROOT);
  private final String camel =
      Pattern.compile("_(.)")
          .matcher(snake)
          .replaceAll(each -> each.group(1).toUpperCase(Locale.ROOT));

  /** Its name in this object, which is in camel case if the object lacks it. */
  String in(JsonObject object) {
    if (snake.equals(camel) || !has(object, snake)) {
      return camel;
    }
    if (has(object, camel)) {
      throw bothGiven(camel, snake);
    }
    return snake;
  }

  boolean isIn(JsonObject object) {
    return has(object, in(object));
  }

  JsonValue of(JsonObject object) {
    return object.getOrDefault(in(object), JsonValue.NULL);
  }

  JsonObject removeFrom(JsonObject object) {
    return without(without(object, camel), snake);
  }

  /** Changes each object in this member. */
  JsonObject map(JsonObject parent, UnaryOperator<JsonObject> change) {
    return mapEach(parent, in(parent), change);
  }

  /** Changes each object in a list, for which the API also takes one object. */
  static JsonObject mapEach(JsonObject parent, String name, UnaryOperator<JsonObject> change) {
    return mapObjects(mapObject(parent, name, change), name, change);
  }

  static TenonException bothGiven(String one, String other) {
    return new TenonException(
        Code.INVALID_REQUEST, "give only one of \"%s\" and \"%s\"".formatted(one, other));
  }
}

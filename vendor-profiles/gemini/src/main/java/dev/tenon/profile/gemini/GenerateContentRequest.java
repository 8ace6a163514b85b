package dev.tenon.profile.gemini;

import static dev.tenon.profile.gemini.ProtoField.ALLOWED_FUNCTION_NAMES;
import static dev.tenon.profile.gemini.ProtoField.CACHED_CONTENT;
import static dev.tenon.profile.gemini.ProtoField.COMPUTER_USE;
import static dev.tenon.profile.gemini.ProtoField.FUNCTION_CALL;
import static dev.tenon.profile.gemini.ProtoField.FUNCTION_CALLING_CONFIG;
import static dev.tenon.profile.gemini.ProtoField.FUNCTION_DECLARATIONS;
import static dev.tenon.profile.gemini.ProtoField.FUNCTION_RESPONSE;
import static dev.tenon.profile.gemini.ProtoField.GENERATION_CONFIG;
import static dev.tenon.profile.gemini.ProtoField.MIME_TYPE;
import static dev.tenon.profile.gemini.ProtoField.PARAMETERS;
import static dev.tenon.profile.gemini.ProtoField.PARAMETERS_JSON_SCHEMA;
import static dev.tenon.profile.gemini.ProtoField.RESPONSE_FORMAT;
import static dev.tenon.profile.gemini.ProtoField.RESPONSE_JSON_SCHEMA;
import static dev.tenon.profile.gemini.ProtoField.RESPONSE_MIME_TYPE;
import static dev.tenon.profile.gemini.ProtoField.RESPONSE_SCHEMA;
import static dev.tenon.profile.gemini.ProtoField.STREAM_FUNCTION_CALL_ARGUMENTS;
import static dev.tenon.profile.gemini.ProtoField.TOOL_CONFIG;
import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.mapObject;
import static dev.tenon.spi.protocol.JsonParts.object;
import static dev.tenon.spi.protocol.JsonParts.only;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;
import static dev.tenon.spi.protocol.JsonParts.without;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.spi.protocol.Call;
import dev.tenon.spi.protocol.JsonParts;
import dev.tenon.spi.protocol.RequestParts;
import dev.tenon.spi.protocol.SentTool;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Finds the schemas, tool names and earlier calls in a request, and puts the compiled ones in. */
record GenerateContentRequest(RequestParts parts) {
  private static final String NAME = "name";
  private static final String SCHEMA = "schema";
  private static final Set<String> JSON_TYPES = Set.of("", "application/json", "application_json");
  private static final Set<String> TYPES =
      Set.of("object", "array", "string", "number", "integer", "boolean");

  JsonObject map(JsonObject request) {
    if (!text(request, CACHED_CONTENT.in(request)).isEmpty()) {
      parts.unlistedTools();
    }
    JsonObject sent = ProtoField.mapEach(request, "tools", this::tool);
    sent = TOOL_CONFIG.map(sent, config -> FUNCTION_CALLING_CONFIG.map(config, this::choice));
    sent = GENERATION_CONFIG.map(sent, this::format);
    return ProtoField.mapEach(
        sent,
        "contents",
        content ->
            ProtoField.mapEach(
                content,
                "parts",
                part -> FUNCTION_RESPONSE.map(FUNCTION_CALL.map(part, this::call), this::named)));
  }

  private JsonObject tool(JsonObject tool) {
    if (COMPUTER_USE.isIn(tool)) {
      parts.unlistedTools();
    }
    return FUNCTION_DECLARATIONS.map(tool, this::function);
  }

  private JsonObject function(JsonObject function) {
    // The type marks it as a tool, which may lack a schema.
    JsonObjectBuilder definition =
        JsonParts.edit(only(function, NAME, "description")).add("type", "function");
    schema(function, PARAMETERS_JSON_SCHEMA, PARAMETERS)
        .ifPresent(schema -> definition.add("parameters", schema));
    return parts
        .tool(Call.NO_GROUP, definition.build(), false)
        .map(sent -> declaration(function, sent))
        .orElse(function);
  }

  private static JsonObject declaration(JsonObject function, SentTool sent) {
    if (!isOpenApi(sent)) {
      return sent.replace(PARAMETERS.removeFrom(function), PARAMETERS_JSON_SCHEMA.in(function));
    }
    JsonObject declared = sent.replace(PARAMETERS_JSON_SCHEMA.removeFrom(function), "parameters");
    return PARAMETERS.isIn(object(sent.envelopes(), "tool"))
        ? declared
        : PARAMETERS.removeFrom(declared);
  }

  private JsonObject format(JsonObject config) {
    Optional<JsonValue> schema = schema(config, RESPONSE_JSON_SCHEMA, RESPONSE_SCHEMA);
    List<JsonObject> texts = new ArrayList<>();
    List<JsonObject> others = new ArrayList<>();
    RESPONSE_FORMAT.map(
        config,
        format -> {
          JsonObject asked = object(format, "text");
          boolean isFormat = has(asked, SCHEMA) && isJson(asked, MIME_TYPE);
          if (isFormat) {
            texts.add(asked);
          }
          others.add(isFormat ? without(format, "text") : format);
          return format;
        });
    if (texts.size() + (schema.isPresent() ? 1 : 0) > 1) {
      throw new TenonException(Code.INVALID_REQUEST, "give only one schema for the answer");
    }
    if (!texts.isEmpty()) {
      return parts
          .format(requireNonNull(texts.get(0).get(SCHEMA)))
          .map(sent -> isOpenApi(sent) ? moved(config, others, sent) : inPlace(config, sent))
          .orElse(config);
    }
    return schema
        .filter(any -> isJson(config, RESPONSE_MIME_TYPE))
        .flatMap(parts::format)
        .map(sent -> withSchema(config, sent))
        .orElse(config);
  }

  /** {@code responseFormat} takes JSON Schema. */
  private static JsonObject inPlace(JsonObject config, SentTool sent) {
    return RESPONSE_FORMAT.map(
        config,
        format ->
            mapObject(
                format,
                "text",
                asked ->
                    has(asked, SCHEMA) && isJson(asked, MIME_TYPE)
                        ? with(asked, SCHEMA, sent.schema())
                        : asked));
  }

  /** It has no place for an OpenAPI schema, so only the formats of other media stay in it. */
  private static JsonObject moved(JsonObject config, List<JsonObject> others, SentTool sent) {
    List<JsonObject> left = others.stream().filter(format -> !format.isEmpty()).toList();
    JsonObject rest =
        left.isEmpty()
            ? RESPONSE_FORMAT.removeFrom(config)
            : with(
                config,
                RESPONSE_FORMAT.in(config),
                RESPONSE_FORMAT.of(config) instanceof JsonArray
                    ? JsonValues.array(left)
                    : left.get(0));
    return withSchema(with(rest, RESPONSE_MIME_TYPE.in(rest), "application/json"), sent);
  }

  private static JsonObject withSchema(JsonObject config, SentTool sent) {
    if (!isOpenApi(sent)) {
      return with(
          RESPONSE_SCHEMA.removeFrom(config), RESPONSE_JSON_SCHEMA.in(config), sent.schema());
    }
    JsonObject rest = RESPONSE_JSON_SCHEMA.removeFrom(config);
    return RESPONSE_SCHEMA.isIn(object(sent.envelopes(), "generationConfig"))
        ? with(rest, RESPONSE_SCHEMA.in(rest), sent.schema())
        : RESPONSE_SCHEMA.removeFrom(rest);
  }

  /** Whether the profile writes the older fields. One for another vendor writes neither kind. */
  private static boolean isOpenApi(SentTool sent) {
    JsonObject config = object(sent.envelopes(), "generationConfig");
    return !config.isEmpty() && !RESPONSE_JSON_SCHEMA.isIn(config);
  }

  /** An answer of another type, such as {@code text/x.enum}, is left to the vendor. */
  private static boolean isJson(JsonObject holder, ProtoField type) {
    return JSON_TYPES.contains(text(holder, type.in(holder)).toLowerCase(Locale.ROOT));
  }

  private static Optional<JsonValue> schema(
      JsonObject holder, ProtoField json, ProtoField openApi) {
    if (json.isIn(holder) && openApi.isIn(holder)) {
      throw ProtoField.bothGiven(json.in(holder), openApi.in(holder));
    }
    if (openApi.isIn(holder)) {
      return Optional.of(markedAsOpenApi(openApi.of(holder)));
    }
    return json.isIn(holder) ? Optional.of(json.of(holder)) : Optional.empty();
  }

  /** The API takes a type in either case. Upper case is how Tenon knows {@code ref} and its kin. */
  private static JsonValue markedAsOpenApi(JsonValue schema) {
    return schema instanceof JsonObject root && TYPES.contains(root.getString("type", ""))
        ? with(root, "type", root.getString("type").toUpperCase(Locale.ROOT))
        : schema;
  }

  private JsonObject choice(JsonObject config) {
    // A call is held until it is whole, so its fragments would be of no use.
    JsonObject sent = STREAM_FUNCTION_CALL_ARGUMENTS.removeFrom(config);
    JsonValue names = ALLOWED_FUNCTION_NAMES.of(sent);
    return ALLOWED_FUNCTION_NAMES.isIn(sent)
        ? with(sent, ALLOWED_FUNCTION_NAMES.in(sent), sentNames(names))
        : sent;
  }

  private JsonValue sentNames(JsonValue names) {
    if (names instanceof JsonArray several) {
      return JsonValues.array(several.stream().map(this::sentNames).toList());
    }
    return names instanceof JsonString name
        ? JsonValues.string(parts.name(Call.NO_GROUP, name.getString()))
        : names;
  }

  private JsonObject call(JsonObject call) {
    return parts
        .arguments(Call.NO_GROUP, text(call, NAME), ContentParts.arguments(call))
        .map(encoded -> ContentParts.withArguments(named(call), encoded))
        .orElseGet(() -> named(call));
  }

  private JsonObject named(JsonObject holder) {
    return holder.get(NAME) instanceof JsonString name
        ? with(holder, NAME, parts.name(Call.NO_GROUP, name.getString()))
        : holder;
  }
}

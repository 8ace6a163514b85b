package dev.tenon.api;

import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes out the references of a compiled schema, which are all JSON Pointers into itself. */
final class ReferenceInliner {
  private static final int MAX_SUBSCHEMAS = 20_000;
  private static final int MAX_DEPTH = 200;
  private static final Set<String> DATA = Set.of("const", "default", "enum", "examples");
  private static final Set<String> BY_NAME =
      Set.of("dependentSchemas", "patternProperties", "properties");

  private final String tool;
  private final JsonObject root;
  private int subschemas;

  private ReferenceInliner(String tool, JsonObject root) {
    this.tool = tool;
    this.root = root;
  }

  static JsonObject inline(String tool, JsonObject schema) {
    return new ReferenceInliner(tool, schema).inline(schema, 0).asJsonObject();
  }

  private JsonValue inline(JsonValue value, int depth) {
    if (value instanceof JsonArray list) {
      return JsonValues.array(list.stream().map(item -> inline(item, depth + 1)).toList());
    }
    if (!(value instanceof JsonObject schema)) {
      return value;
    }
    if (depth > MAX_DEPTH || ++subschemas > MAX_SUBSCHEMAS) {
      throw new TenonException(
          Code.LIMIT_EXCEEDED,
          "the tool "
              + JsonValues.quote(tool)
              + " cannot be sent by a client that drops $defs: with its references written out,"
              + " it is too large or has no end");
    }
    Map<String, JsonValue> keywords = new LinkedHashMap<>();
    schema.forEach(
        (keyword, argument) -> {
          if (BY_NAME.contains(keyword)) {
            Map<String, JsonValue> members = new LinkedHashMap<>();
            argument
                .asJsonObject()
                .forEach((name, each) -> members.put(name, inline(each, depth + 1)));
            keywords.put(keyword, JsonValues.object(members));
          } else if (!keyword.equals("$defs")) {
            keywords.put(keyword, DATA.contains(keyword) ? argument : inline(argument, depth + 1));
          }
        });
    if (!(keywords.get("$ref") instanceof JsonString reference)) {
      return JsonValues.object(keywords);
    }
    keywords.remove("$ref");
    JsonValue target =
        inline(root.getValue(URI.create(reference.getString()).getFragment()), depth + 1);
    return keywords.isEmpty() ? target : joined(keywords, target);
  }

  /** Only a description may be merged, since other keywords depend on their neighbours. */
  private static JsonObject joined(Map<String, JsonValue> beside, JsonValue target) {
    if (beside.size() == 1
        && beside.get("description") instanceof JsonString own
        && target instanceof JsonObject schema) {
      String both = own.getString() + "\n" + schema.getString("description", "");
      return JsonValues.JSON.createObjectBuilder(schema).add("description", both.strip()).build();
    }
    return JsonValues.object()
        .add("allOf", JsonValues.array(List.of(JsonValues.object(beside), target)))
        .build();
  }
}

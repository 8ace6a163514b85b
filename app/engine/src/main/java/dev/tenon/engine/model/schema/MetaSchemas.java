package dev.tenon.engine.model.schema;

import dev.tenon.api.Limits;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The standard meta-schemas, which are the only documents built in. */
public final class MetaSchemas {
  private static final Pattern STANDARD =
      Pattern.compile(
          "json-schema\\.org/(draft-0[467]/schema|draft/20(19-09|20-12)/(schema|meta/[a-z-]+))");

  /** The two that Vert.x does not ship, as json-schema.org publishes them. */
  private static final Map<String, String> OWN_COPIES =
      Map.of(
          "draft-06/schema", "draft-06.json",
          "draft/2020-12/meta/format-assertion", "format-assertion.json");

  private static final Map<String, JsonObject> READ = new ConcurrentHashMap<>();

  private MetaSchemas() {}

  static Optional<JsonObject> find(String uri) {
    Matcher standard = STANDARD.matcher(Draft.bare(uri));
    return standard.matches()
        ? Optional.ofNullable(READ.computeIfAbsent(standard.group(1), MetaSchemas::read))
        : Optional.empty();
  }

  private static @Nullable JsonObject read(String path) {
    // The folder is a literal, so that bundling can move it along with its files.
    String resource = OWN_COPIES.getOrDefault(path, "/json-schema.org/" + path);
    try (InputStream in = MetaSchemas.class.getResourceAsStream(resource)) {
      return in == null
          ? null
          : new JsonReader(Limits.DEFAULTS).read(in.readAllBytes()).asJsonObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The keywords of a standard vocabulary. */
  static Optional<Set<String>> vocabulary(String uri) {
    return find(uri.replace("/vocab/", "/meta/"))
        .map(meta -> meta.getJsonObject("properties").keySet());
  }

  /**
   * For each keyword of a draft, the self-contained schema of its value. A subschema within that
   * value need only be an object or a boolean there, since it is checked in its own turn.
   */
  public static Map<String, JsonValue> keywords(Draft draft) {
    Map<String, JsonValue> keywords = new HashMap<>();
    for (String uri : parts(draft.uri())) {
      rules(uri).forEach((keyword, rule) -> keywords.put(keyword, inline(rule, uri)));
    }
    return keywords;
  }

  /** The keywords of a draft. */
  static Set<String> names(Draft draft) {
    Set<String> names = new HashSet<>();
    for (String uri : parts(draft.uri())) {
      names.addAll(rules(uri).keySet());
    }
    return names;
  }

  private static JsonObject rules(String uri) {
    return find(uri).orElseThrow().getJsonObject("properties");
  }

  /** The meta-schemas that one includes, and then itself. */
  private static List<String> parts(String uri) {
    List<String> parts = new ArrayList<>();
    JsonObject meta = find(uri).orElseThrow();
    for (JsonValue part : meta.getOrDefault("allOf", JsonValue.EMPTY_JSON_ARRAY).asJsonArray()) {
      parts.addAll(parts(Uris.resolve(uri, part.asJsonObject().getString("$ref"))));
    }
    parts.add(uri);
    return parts;
  }

  private static JsonValue inline(JsonValue rule, String uri) {
    if (rule instanceof JsonArray rules) {
      return Trees.array(rules.stream().map(each -> inline(each, uri)).toList());
    }
    if (!(rule instanceof JsonObject object)) {
      return rule;
    }
    Map<String, JsonValue> members = new LinkedHashMap<>();
    object.forEach(
        (keyword, value) -> {
          switch (keyword) {
            case "$ref", "$dynamicRef", "$recursiveRef" ->
                members.putAll(target(((JsonString) value).getString(), uri));
            // Formats would refuse good patterns and references, which the loader checks itself.
            case "format", "default" -> {}
            default -> members.put(keyword, inline(value, uri));
          }
        });
    return Trees.object(members);
  }

  private static JsonObject target(String reference, String base) {
    String uri = Uris.resolve(base, reference);
    String document = Uris.withoutFragment(uri);
    JsonObject meta = find(document).orElseThrow();
    String fragment = Uris.fragment(uri);
    return fragment.startsWith("/")
        ? inline(meta.getValue(fragment), document).asJsonObject()
        : Trees.object().add("type", meta.get("type")).build();
  }
}

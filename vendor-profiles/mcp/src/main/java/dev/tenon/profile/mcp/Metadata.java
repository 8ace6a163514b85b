package dev.tenon.profile.mcp;

import static dev.tenon.api.Change.Effect.RELAXED;
import static dev.tenon.api.Change.Effect.RESHAPED;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.Change;
import dev.tenon.spi.CompileContext;
import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import jakarta.json.spi.JsonProvider;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The members of a tool beside its name and its schemas, checked and as one revision has them. */
final class Metadata {
  static final List<String> HINTS =
      List.of("readOnlyHint", "destructiveHint", "openWorldHint", "idempotentHint");

  /**
   * ChatGPT's keys have a second slash, which MCP's grammar lacks. Servers send them regardless.
   */
  static final List<String> STATUS_KEYS =
      List.of("openai/toolInvocation/invoking", "openai/toolInvocation/invoked");

  private static final Pattern LABEL = Pattern.compile("\\p{Alpha}([\\p{Alnum}-]*\\p{Alnum})?");
  private static final Pattern NAME = Pattern.compile("(\\p{Alnum}([\\w.-]*\\p{Alnum})?)?");

  private final JsonProvider json;
  private final Part written;
  private final Map<String, JsonValue> members = new LinkedHashMap<>();
  private final List<Change> changes = new ArrayList<>();

  Metadata(CompileContext context, String authority) {
    this.json = context.json();
    this.written = new Part(context.contract().metadata(), "", authority);
    List<String> allowed = context.revision().get(McpRevisions.MEMBERS);
    for (String name : written.object().keySet()) {
      if (allowed.contains(name)) {
        members.put(name, checked(name, written.get(name)));
      } else {
        changes.add(
            new Change(
                "",
                McpRevisions.MEMBERS.id(),
                RELAXED,
                json.createValue(name)
                    + " is left out: for "
                    + authority
                    + ", a tool has no such member"));
      }
    }
  }

  /** The metadata as its author wrote it. */
  Part written() {
    return written;
  }

  Map<String, JsonValue> members() {
    return members;
  }

  List<Change> changes() {
    return changes;
  }

  /** Sets the member at a path of keys or, given null, removes it. */
  void set(List<String> path, @Nullable JsonValue value) {
    members.compute(
        path.get(0), (name, member) -> with(member, path.subList(1, path.size()), value));
  }

  void report(String rule, String message) {
    changes.add(new Change("", rule, RESHAPED, message));
  }

  private @Nullable JsonValue with(
      @Nullable JsonValue parent, List<String> path, @Nullable JsonValue value) {
    if (path.isEmpty()) {
      return value;
    }
    JsonObject object = parent instanceof JsonObject given ? given : JsonValue.EMPTY_JSON_OBJECT;
    String key = path.get(0);
    JsonValue member = with(object.get(key), path.subList(1, path.size()), value);
    JsonObjectBuilder changed = json.createObjectBuilder(object);
    return (member == null ? changed.remove(key) : changed.add(key, member)).build();
  }

  private JsonValue checked(String name, Part part) {
    switch (name) {
      case "annotations" -> {
        HINTS.forEach(hint -> part.get(hint).ifSet(Part::requireBoolean));
        part.get("title").ifSet(Part::text);
        return withoutNulls(name, part);
      }
      case "execution" -> {
        part.get("taskSupport")
            .ifSet(each -> each.requireOneOf("forbidden", "optional", "required"));
        return withoutNulls(name, part);
      }
      case "icons" -> {
        JsonArrayBuilder icons = json.createArrayBuilder();
        part.items().forEach(icon -> icons.add(icon(icon)));
        return icons.build();
      }
      case "_meta" -> part.object().keySet().forEach(key -> metaKey(key, part.get(key)));
      default -> {}
    }
    return requireNonNull(part.value());
  }

  private JsonValue icon(Part icon) {
    Part source = icon.get("src");
    source.require(List.of("https", "data").contains(source.uriScheme()), "an https: or data: URI");
    icon.get("mimeType").ifSet(Part::text);
    icon.get("sizes").items().forEach(Part::text);
    icon.get("theme").ifSet(theme -> theme.requireOneOf("light", "dark"));
    return withoutNulls("icons", icon);
  }

  private static void metaKey(String key, Part part) {
    int slash = key.indexOf('/');
    boolean prefixFits =
        slash < 0
            || Stream.of(key.substring(0, slash).split("\\.", -1))
                .allMatch(LABEL.asMatchPredicate());
    if (!(prefixFits && NAME.matcher(key.substring(slash + 1)).matches())
        && !STATUS_KEYS.contains(key)) {
      throw part.refuse(
          "a \"_meta\" key is an optional prefix such as \"com.example/\", then a name of letters,"
              + " digits, \"-\", \"_\" and \".\" that starts and ends with a letter or a digit");
    }
  }

  private JsonValue withoutNulls(String rule, Part part) {
    JsonObjectBuilder kept = json.createObjectBuilder(part.object());
    for (String key : part.object().keySet()) {
      if (!part.get(key).isSet()) {
        kept.remove(key);
        report(rule, part.get(key).pointer() + " is null, and so left out");
      }
    }
    return kept.build();
  }
}

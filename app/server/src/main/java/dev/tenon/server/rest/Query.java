package dev.tenon.server.rest;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import jakarta.json.JsonValue;
import jakarta.ws.rs.core.UriInfo;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a query's parameters as the members of a request, and as strictly. */
final class Query {
  static final Members NONE = new Members(JsonValue.EMPTY_JSON_OBJECT, List.of());
  private static final Set<String> FLAGS =
      Set.of("feedback", "repair", "revealKeys", "allowLoss", "instancesOnly", "dryRun");
  private static final Set<String> NUMBERS = Set.of("from", "limit");

  private static final Tenon READER = Tenon.builder().onlyPlugins().build();

  private Query() {}

  static Members of(UriInfo uri, List<String> known) {
    Map<String, List<String>> parameters = uri.getQueryParameters();
    if (parameters.isEmpty()) {
      return NONE;
    }
    Map<String, JsonValue> members = new HashMap<>();
    parameters.forEach(
        (name, values) -> {
          if (values.size() > 1 && known.contains(name)) {
            throw Members.mustBe(name, "given only once");
          }
          members.put(name, value(name, values.isEmpty() ? "" : values.get(0)));
        });
    return new Members(JsonValues.object(members), known);
  }

  /** A value that is not of its parameter's type stays text, for {@link Members} to refuse. */
  private static JsonValue value(String name, String text) {
    if (FLAGS.contains(name) && text.matches("|true|false")) {
      return text.equals("false") ? JsonValue.FALSE : JsonValue.TRUE;
    }
    if (NUMBERS.contains(name) && text.matches("[0-9]{1,18}")) {
      return JsonValues.JSON.createValue(new BigDecimal(text));
    }
    if (name.equals("hostValues") && !text.isEmpty()) {
      return READER.parse(JsonValues.utf8(text));
    }
    // An empty parameter is a variable that a script left unset.
    return text.isEmpty() ? JsonValue.NULL : JsonValues.string(text);
  }
}

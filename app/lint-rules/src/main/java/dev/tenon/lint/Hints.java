package dev.tenon.lint;

import dev.tenon.api.Contract;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.List;

/** The behaviour hints among a tool's MCP annotations. */
record Hints(JsonObject annotations) {
  static final String READ_ONLY = "readOnlyHint";
  static final String DESTRUCTIVE = "destructiveHint";
  static final String OPEN_WORLD = "openWorldHint";
  static final List<String> ALL = List.of(READ_ONLY, DESTRUCTIVE, "idempotentHint", OPEN_WORLD);

  static Hints in(Contract contract, String member) {
    return new Hints(
        contract.metadata().get(member) instanceof JsonObject object
            ? object
            : JsonValue.EMPTY_JSON_OBJECT);
  }

  static Hints of(Contract contract) {
    return in(contract, "annotations");
  }

  boolean states(String hint) {
    return annotations.containsKey(hint);
  }

  boolean says(String hint, boolean value) {
    return (value ? JsonValue.TRUE : JsonValue.FALSE).equals(annotations.get(hint));
  }
}

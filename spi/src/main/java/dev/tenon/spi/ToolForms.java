package dev.tenon.spi;

import jakarta.json.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Has the engine read a vendor's tool definitions wherever it takes a contract. */
public interface ToolForms extends Plugin {
  /** The forms, which are asked for once, at start-up. */
  List<ToolForm> toolForms();

  /**
   * The tools in a vendor's request or in a part of one, in order, by their JSON Pointers. Those
   * that the vendor defines itself are left out. Empty if it is in no form that this plugin knows.
   */
  default Optional<Map<String, JsonValue>> toolsIn(JsonValue request) {
    return Optional.empty();
  }
}

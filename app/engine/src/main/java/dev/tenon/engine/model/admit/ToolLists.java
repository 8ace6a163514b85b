package dev.tenon.engine.model.admit;

import dev.tenon.api.Pointers;
import dev.tenon.engine.model.plugin.InstalledPlugin;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.spi.ToolForms;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the contracts in a document that holds several, by their pointers. */
public final class ToolLists {
  private ToolLists() {}

  public static Optional<Map<String, JsonValue>> in(JsonValue document, Plugins plugins) {
    for (InstalledPlugin<ToolForms> forms : plugins.all(ToolForms.class).values()) {
      Optional<Map<String, JsonValue>> found = forms.call(() -> forms.plugin().toolsIn(document));
      if (found.isPresent()) {
        return found;
      }
    }
    for (String at : List.of("", "/result/tools", "/tools")) {
      if (Pointers.follow(document, Pointers.parse(at).orElseThrow()) instanceof JsonArray list) {
        return Optional.of(items(at, list));
      }
    }
    return Optional.empty();
  }

  public static Map<String, JsonValue> items(String at, List<JsonValue> list) {
    Map<String, JsonValue> items = new LinkedHashMap<>();
    list.forEach(each -> items.put(at + "/" + items.size(), each));
    return items;
  }
}

package dev.tenon.engine.exchange;

import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.spi.protocol.RequestParts;
import dev.tenon.spi.protocol.SentTool;
import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gathers what a request declares, on a protocol's first pass over it. */
final class DeclaredTools implements RequestParts {
  /** A tool's contract: the client's definition, or the registered one that takes its place. */
  record Declared(String group, String name, JsonValue contract, boolean wantsStrict) {}

  final List<Declared> tools = new ArrayList<>();
  final Set<String> builtIn = new HashSet<>();
  @Nullable JsonValue format;
  boolean hasUnlisted;

  private final Function<String, Optional<JsonValue>> registered;

  DeclaredTools(Function<String, Optional<JsonValue>> registered) {
    this.registered = registered;
  }

  @Override
  public Optional<SentTool> tool(String group, JsonObject definition, boolean wantsStrict) {
    tools.add(new Declared(group, definition.getString("name", ""), definition, wantsStrict));
    return Optional.empty();
  }

  /** This may ask a database, whose failure is not the protocol's, so it runs after the pass. */
  void takeRegistered() {
    tools.replaceAll(
        tool ->
            registered
                .apply(tool.name)
                .map(contract -> new Declared(tool.group, tool.name, contract, tool.wantsStrict))
                .orElse(tool));
  }

  @Override
  public Optional<SentTool> format(JsonValue schema) {
    format = schema;
    return Optional.empty();
  }

  @Override
  public void builtIn(String name) {
    builtIn.add(name);
  }

  @Override
  public void unlistedTools() {
    hasUnlisted = true;
  }

  boolean isEmpty() {
    return tools.isEmpty() && format == null;
  }

  /** Everything that the compiled tools depend on. */
  byte[] text(String profile) {
    JsonArrayBuilder all = Trees.array().add(profile).add(format == null ? JsonValue.NULL : format);
    tools.forEach(tool -> all.add(tool.group).add(tool.wantsStrict).add(tool.contract));
    return JsonWriter.bytes(all.build());
  }
}

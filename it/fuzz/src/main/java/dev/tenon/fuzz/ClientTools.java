package dev.tenon.fuzz;

import static dev.tenon.fuzz.Library.TENON;
import static dev.tenon.fuzz.Library.unlessRefused;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.JsonValues;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.spi.protocol.Protocol;
import dev.tenon.spi.protocol.RequestParts;
import dev.tenon.spi.protocol.SentTool;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tools and the response format that a client has declared, which judge what it gets. */
final class ClientTools implements RequestParts {
  private static final List<Protocol> PROTOCOLS =
      ServiceLoader.load(Protocol.class).stream().map(ServiceLoader.Provider::get).toList();

  /** Null if the request does not ask the model. */
  final @Nullable Protocol protocol;

  @Nullable JsonValue format;

  private final JsonObject input;
  private final List<Map.Entry<String, JsonValue>> tools = new ArrayList<>();
  private final Set<String> builtIn = new HashSet<>();
  private boolean hasUnlisted;

  ClientTools(JsonObject input, JsonObject request) {
    this.input = input;
    Protocol spoken =
        PROTOCOLS.stream()
            .filter(
                each ->
                    input.getString("method", "POST").equals("POST")
                        && each.handles(input.getString("path")))
            .findFirst()
            .orElse(null);
    protocol = spoken;
    if (spoken != null) {
      unlessRefused(() -> spoken.mapRequest(request, this));
    }
  }

  /** Tools in different namespaces may share a name. */
  boolean allows(SdkReading.Call call) {
    List<JsonValue> named =
        tools.stream()
            .filter(tool -> tool.getKey().equals(call.name()))
            .map(Map.Entry::getValue)
            .toList();
    return named.stream().anyMatch(tool -> accepts(tool, call.arguments()))
        || ((named.isEmpty() || call.hasNamespace())
            && (hasUnlisted || builtIn.contains(call.name())));
  }

  /** Prose may stand beside a call or a refusal, but no JSON that breaks the format. */
  boolean allowsAnswer(String text) {
    return format == null || SdkReading.object(text).isEmpty() || accepts(format, text);
  }

  private static boolean accepts(JsonValue contract, String json) {
    // The client gets the host's values too.
    AdmittedContract admitted = TENON.admit(EditedCopies.without(contract, "hostFilled"));
    return admitted.validate(JsonValues.utf8(json), ValidateOptions.DEFAULTS)
        instanceof Verdict.Accepted;
  }

  @Override
  public Optional<SentTool> tool(String group, JsonObject definition, boolean wantsStrict) {
    String name = definition.getString("name", "");
    tools.add(Map.entry(name, PlayedExchange.registered(input, name).orElse(definition)));
    return Optional.empty();
  }

  @Override
  public Optional<SentTool> format(JsonValue schema) {
    format = Trees.object().add("name", "answer").add("schema", schema).build();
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

  @Override
  public String toString() {
    return tools + " " + format;
  }
}

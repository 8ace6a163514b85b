package dev.tenon.cli.mcp;

import static dev.tenon.api.JsonValues.JSON;

import dev.tenon.api.AdmittedTools;
import dev.tenon.api.CompileResult;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Problem;
import dev.tenon.api.ProfileInfo;
import dev.tenon.api.Tenon;
import dev.tenon.api.ToolSet;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Compiles the pages of a tool list, and finds a tool by the name that a client calls. */
final class ListedTools {
  private static final String MCP = "mcp";
  private static final Set<String> COMPILED_MEMBERS =
      Set.of("name", "description", "inputSchema", "outputSchema");

  private final Tenon tenon;
  private final @Nullable String chosen;
  private final Consumer<String> notes;
  private final NavigableSet<String> revisions = new TreeSet<>();
  private final Map<String, JsonValue> contracts = new LinkedHashMap<>();
  private final Map<String, ListedTool> tools = new HashMap<>();
  private final Set<String> noted = new HashSet<>();

  /** Outlives each list: an alias depends on the other tools, and a model may keep an old one. */
  private final Map<String, String> ownNames = new HashMap<>();

  /** Throws for an unknown profile. */
  ListedTools(Tenon tenon, @Nullable String profile, Consumer<String> notes) {
    this.tenon = tenon;
    this.chosen = MCP.equals(profile) ? null : profile;
    this.notes = notes;
    ToolSet unused = tenon.compile(List.of(), profile == null ? MCP : profile);
    tenon.profiles().stream()
        .filter(each -> each.id().equals(MCP))
        .map(ProfileInfo::revision)
        .forEach(revisions::add);
  }

  void forget() {
    contracts.clear();
    tools.clear();
  }

  @Nullable ListedTool find(String name) {
    return tools.get(ownNames.getOrDefault(name, name));
  }

  /** Compiles a page in one set with those before it, and returns what the client is shown. */
  JsonArray add(JsonArray page, String revision) {
    Map<String, JsonObject> named = new LinkedHashMap<>();
    for (JsonValue each : page) {
      if (!(each instanceof JsonObject tool && tool.get("name") instanceof JsonString name)) {
        note("a tool without a name is left out");
      } else if (!(tool.get("inputSchema") instanceof JsonObject)) {
        leaveOut(name.getString(), "its inputSchema is not an object");
      } else if (named.putIfAbsent(name.getString(), tool) == null) {
        contracts.put(name.getString(), contract(tool));
      } else {
        note("a second tool named " + JsonValues.quote(name.getString()) + " is left out");
      }
    }
    String profile = profile(revision);
    AdmittedTools set = tenon.admitTools(List.copyOf(contracts.values()));
    ToolSet compiled = set.compile(profile);
    Map<String, String> aliases = compiled.getAliases();
    List<String> order = List.copyOf(contracts.keySet());
    List<JsonValue> shown = new ArrayList<>();
    named.forEach(
        (name, tool) -> {
          ToolSet.Result result = compiled.results().get(order.indexOf(name));
          if (result instanceof Problem problem) {
            leaveOut(
                name,
                problem.detail()
                    + (problem.pointer() == null ? "" : " (at " + problem.pointer() + ")"));
          } else if (result instanceof CompileResult done) {
            String sentName = aliases.getOrDefault(name, name);
            JsonObject mcpTool =
                done.envelopes().get("tool") instanceof JsonObject envelope
                        && envelope.containsKey("inputSchema")
                    ? envelope
                    : null;
            shown.add(
                mcpTool == null
                    ? withVendorSchema(tool, sentName, done.schema())
                    : merged(tool, mcpTool));
            ownNames.put(sentName, name);
            tools.put(
                name,
                new ListedTool.Usable(
                    name, set, set.find(name, profile).orElseThrow(), profile, mcpTool != null));
          }
        });
    return JsonValues.array(shown);
  }

  private String profile(String revision) {
    if (chosen != null) {
      return chosen;
    }
    return revision.isEmpty()
        ? MCP
        : MCP + "@" + Objects.requireNonNullElse(revisions.floor(revision), revisions.first());
  }

  /** Where both sides speak one revision, a flaw in an icon or a hint need not cost the tool. */
  private JsonObject contract(JsonObject tool) {
    Map<String, JsonValue> members = new LinkedHashMap<>(tool);
    if (chosen == null) {
      members.keySet().retainAll(COMPILED_MEMBERS);
    }
    return JsonValues.object(members);
  }

  private JsonObject merged(JsonObject tool, JsonObject compiled) {
    JsonObjectBuilder merged =
        chosen == null ? JSON.createObjectBuilder(tool) : JsonValues.object();
    compiled.forEach(merged::add);
    return merged.build();
  }

  /** MCP demands this spelling of the root's type, whatever the vendor's is. */
  private static JsonObject withVendorSchema(JsonObject tool, String name, JsonObject schema) {
    return JSON.createObjectBuilder(tool)
        .add("name", name)
        .add("inputSchema", JSON.createObjectBuilder(schema).add("type", "object"))
        .build();
  }

  private void leaveOut(String name, String reason) {
    tools.put(name, new ListedTool.Unusable(reason));
    note("the tool " + JsonValues.quote(name) + " is left out: " + reason);
  }

  private void note(String text) {
    if (noted.add(text)) {
      notes.accept("tenon: " + text);
    }
  }
}

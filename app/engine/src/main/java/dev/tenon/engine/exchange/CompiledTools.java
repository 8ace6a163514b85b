package dev.tenon.engine.exchange;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.AdmittedTools;
import dev.tenon.api.CompileResult;
import dev.tenon.api.ExchangeException;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Problem;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.ToolSet;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.SourceReader;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Weighed;
import dev.tenon.engine.model.schema.Wording;
import dev.tenon.spi.protocol.Call;
import dev.tenon.spi.protocol.SentTool;
import jakarta.json.JsonValue;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tools and the response format of a request, compiled as one set. Requests share it. */
final class CompiledTools implements Weighed {
  /** A schema is held as a tree and as a text, here and in its envelopes. */
  private static final long BYTES_PER_SCHEMA_BYTE = 12;

  /** A contract, and how it is sent. */
  record Tool(AdmittedContract contract, SentTool sent) {}

  /** The tools of one namespace, by their own names and as the set that judges calls. */
  private record Group(AdmittedTools set, Map<String, Tool> tools) {}

  private final Tenon tenon;
  private final String profile;
  private final Map<String, Group> groups = new HashMap<>();
  private final AdmittedTools none;
  private @Nullable Tool format;
  private long weight;

  /** Throws {@link ExchangeException} for the first tool that cannot be sent. */
  CompiledTools(DeclaredTools declared, String profile, Tenon tenon) {
    this.tenon = tenon;
    this.profile = profile;
    this.none = tenon.admitTools(List.of());
    Map<String, List<DeclaredTools.Declared>> byGroup = new LinkedHashMap<>();
    byGroup.put(Call.NO_GROUP, new ArrayList<>());
    declared.tools.forEach(
        tool -> byGroup.computeIfAbsent(tool.group(), key -> new ArrayList<>()).add(tool));
    byGroup.forEach(
        (group, tools) ->
            compile(group, tools, group.equals(Call.NO_GROUP) ? declared.format : null));
  }

  private void compile(
      String group, List<DeclaredTools.Declared> declared, @Nullable JsonValue formatSchema) {
    List<String> names = new ArrayList<>();
    List<JsonValue> contracts = new ArrayList<>();
    List<String> strict = new ArrayList<>();
    Set<ByteBuffer> texts = new HashSet<>();
    for (DeclaredTools.Declared tool : declared) {
      byte[] text = JsonWriter.bytes(tool.contract());
      // A conversation may declare the same tool again.
      if (texts.add(ByteBuffer.wrap(text))) {
        names.add(tool.name());
        contracts.add(read(text, title(tool.name())));
        if (tool.wantsStrict() && !tool.name().isEmpty()) {
          strict.add(tool.name());
        }
      }
    }
    AdmittedTools set = tenon.admitTools(contracts);
    ToolSet alone = set.compile(profile, strict);
    List<ToolSet.Result> results =
        (formatSchema == null ? alone : withFormat(formatSchema, contracts, names, strict))
            .results();
    Map<String, String> sentNames = alone.getAliases();
    Map<String, Tool> tools = new HashMap<>();
    for (int index = 0; index < names.size(); index++) {
      String name = names.get(index);
      if (results.get(index) instanceof Problem problem) {
        throw Failures.refusal(title(name), problem);
      }
      tools.put(
          name,
          tool(
              tenon.admit(contracts.get(index)),
              sentNames.getOrDefault(name, name),
              (CompileResult) results.get(index)));
    }
    groups.put(group, new Group(set, tools));
    weight += ((Weighed) set).weight();
  }

  /**
   * The format cannot go without strict mode, so it has the first claim on the vendor's budgets.
   */
  private ToolSet withFormat(
      JsonValue schema, List<JsonValue> tools, List<String> names, List<String> strict) {
    String name = "answer";
    while (names.contains(name)) {
      name += "0";
    }
    JsonValue contract =
        read(
            JsonWriter.bytes(Trees.object().add("name", name).add("schema", schema).build()),
            "the response format");
    try {
      AdmittedContract admitted = tenon.admit(contract);
      format = tool(admitted, name, admitted.compile(profile));
      weight += ((Weighed) admitted).weight();
    } catch (TenonException e) {
      throw Failures.refusal("the response format", e.problem());
    }
    return tenon
        .admitTools(Stream.concat(tools.stream(), Stream.of(contract)).toList())
        .compile(profile, Stream.concat(Stream.of(name), strict.stream()).toList());
  }

  /** The copy that is kept must not hold on to the whole request. */
  private JsonValue read(byte[] contract, String title) {
    try {
      return tenon.parse(contract);
    } catch (TenonException e) {
      throw Failures.refusal(title, e.problem());
    }
  }

  private Tool tool(AdmittedContract contract, String sentName, CompileResult result) {
    weight += BYTES_PER_SCHEMA_BYTE * result.bytes();
    return new Tool(
        contract,
        new SentTool(
            sentName,
            contract.contract().description(),
            SourceReader.withText(result.schema()),
            result.envelopes()));
  }

  private static String title(String name) {
    return name.isEmpty() ? "a tool" : "the tool " + Wording.shortened(JsonValues.quote(name));
  }

  @Nullable Tool format() {
    return format;
  }

  Optional<Tool> byOwnName(String group, String name) {
    return Optional.ofNullable(groups.get(group)).map(found -> found.tools.get(name));
  }

  /** The set in which a call's name is looked up. */
  AdmittedTools set(String group) {
    Group found = groups.get(group);
    return found == null ? none : found.set;
  }

  Stream<Tool> all() {
    return groups.values().stream().flatMap(group -> group.tools.values().stream());
  }

  @Override
  public long weight() {
    return weight;
  }
}

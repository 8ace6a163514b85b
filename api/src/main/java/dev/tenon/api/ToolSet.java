package dev.tenon.api;

import jakarta.json.bind.annotation.JsonbProperty;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The tools of one request, compiled together.
 *
 * @param results one for each contract, in order
 * @param names the original name of each tool that was given an alias, by alias
 */
@JsonbPropertyOrder({"results", "names", "getAliases"})
public record ToolSet(List<Result> results, Map<String, String> names) {
  public ToolSet {
    results = List.copyOf(results);
    names = Collections.unmodifiableMap(new LinkedHashMap<>(names));
  }

  /** The reverse of {@link #names}: the alias of each tool that has one, by its own name. */
  @JsonbProperty("aliases")
  public Map<String, String> getAliases() {
    Map<String, String> aliases = new LinkedHashMap<>();
    names.forEach((alias, own) -> aliases.put(own, alias));
    return Collections.unmodifiableMap(aliases);
  }

  /** The name under which the model knows a tool: its alias, or else the name itself. */
  public String sentName(String ownName) {
    return getAliases().getOrDefault(ownName, ownName);
  }

  /** The own name of the tool that is sent under this one. */
  public String ownName(String sentName) {
    return names.getOrDefault(sentName, sentName);
  }

  /** A compiled tool, or why it could not be. */
  public sealed interface Result permits CompileResult, Problem {}
}

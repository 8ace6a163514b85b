package dev.tenon.api;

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
@JsonbPropertyOrder({"results", "names"})
public record ToolSet(List<Result> results, Map<String, String> names) {
  public ToolSet {
    results = List.copyOf(results);
    names = Collections.unmodifiableMap(new LinkedHashMap<>(names));
  }

  /** A compiled tool, or why it could not be. */
  public sealed interface Result permits CompileResult, Problem {}
}

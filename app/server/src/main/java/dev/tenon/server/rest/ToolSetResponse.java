package dev.tenon.server.rest;

import dev.tenon.api.Problem;
import dev.tenon.api.ToolSet;
import dev.tenon.server.http.ProblemDocument;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import java.util.List;
import java.util.Map;

/** A {@link ToolSet} in which each failed tool has the problem document that it would get alone. */
@JsonbPropertyOrder({"results", "names", "aliases"})
public record ToolSetResponse(
    List<Object> results, Map<String, String> names, Map<String, String> aliases) {
  static ToolSetResponse of(ToolSet set) {
    return new ToolSetResponse(
        set.results().stream().map(ToolSetResponse::entry).toList(), set.names(), set.getAliases());
  }

  private static Object entry(ToolSet.Result result) {
    return result instanceof Problem problem ? ProblemDocument.of(problem) : result;
  }
}

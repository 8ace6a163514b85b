package dev.tenon.cli.mcp;

import static dev.tenon.api.JsonValues.object;

import dev.tenon.api.JsonValues;
import dev.tenon.api.PluginException;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.List;

/** Holds the result of a call to its tool's output schema, and writes error results. */
final class ToolResults {
  private static final String RELATED_TASK = RpcMessage.META + "related-task";

  private ToolResults() {}

  static JsonObject error(String text, String revision) {
    JsonObjectBuilder result = object();
    if (revision.compareTo(RpcMessage.STATELESS_REVISION) >= 0) {
      result.add("resultType", "complete");
    }
    JsonObject content = object().add("type", "text").add("text", text).build();
    return result.add("content", JsonValues.array(List.of(content))).add("isError", true).build();
  }

  /** The result for the client: this one, or an error that has none of its data. */
  static JsonValue checked(
      JsonValue given, boolean exact, ListedTool.Usable tool, String revision) {
    RpcMessage result = RpcMessage.of(given);
    JsonValue structured = result.at("structuredContent");
    if (JsonValue.TRUE.equals(result.at("isError"))
        || result.text("resultType").equals("input_required")) {
      return given;
    }
    if (!exact || structured == null) {
      return withheld(
          result,
          exact ? "it has no structuredContent." : "its JSON has more than one reading.",
          revision);
    }
    try {
      Verdict verdict = tool.judgeOutput(structured);
      if (verdict instanceof Verdict.Rejected rejected) {
        return withheld(
            result,
            "it breaks the tool's outputSchema:" + ListedTool.Usable.errors(rejected),
            revision);
      }
      return verdict instanceof Verdict.Accepted accepted && accepted.instance() != null
          ? result.with(accepted.instance(), "structuredContent").value()
          : given;
    } catch (TenonException | PluginException e) {
      return withheld(result, "it could not be checked: " + e.getMessage(), revision);
    }
  }

  private static JsonValue withheld(RpcMessage result, String reason, String revision) {
    JsonObject error =
        error("The tool ran, but its result is withheld, because " + reason, revision);
    JsonValue task = result.at("_meta", RELATED_TASK);
    return task == null ? error : RpcMessage.of(error).with(task, "_meta", RELATED_TASK).value();
  }
}

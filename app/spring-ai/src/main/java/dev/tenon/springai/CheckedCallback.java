package dev.tenon.springai;

import dev.tenon.api.CheckedTool;
import dev.tenon.api.JsonValues;
import jakarta.json.JsonObject;
import org.jspecify.annotations.Nullable;
import org.springframework.ai.chat.model.ToolContext;
import org.springframework.ai.tool.ToolCallback;
import org.springframework.ai.tool.definition.ToolDefinition;
import org.springframework.ai.tool.metadata.ToolMetadata;

/** A tool of one request, which runs only on decoded and valid arguments. */
final class CheckedCallback implements ToolCallback {
  private final ToolCallback tool;
  private final CheckedTool checked;
  private final ToolDefinition definition;
  private volatile boolean owesFeedback;

  CheckedCallback(ToolCallback tool, CheckedTool checked, JsonObject schema) {
    this.tool = tool;
    this.checked = checked;
    this.definition =
        ToolDefinition.builder()
            .name(checked.sentName())
            .description(tool.getToolDefinition().description())
            .inputSchema(JsonValues.text(schema))
            .build();
  }

  /** The application's own tool, so that advisors that were added twice compile it once. */
  static ToolCallback original(ToolCallback tool) {
    return tool instanceof CheckedCallback checked ? checked.tool : tool;
  }

  void startTurn() {
    owesFeedback = false;
  }

  void expect(String input) {
    if (tool.getToolMetadata().returnDirect()
        && checked.call(input, arguments -> false, feedback -> true)) {
      owesFeedback = true;
    }
  }

  @Override
  public ToolDefinition getToolDefinition() {
    return definition;
  }

  @Override
  public ToolMetadata getToolMetadata() {
    return owesFeedback
        ? ToolMetadata.builder().returnDirect(false).build()
        : tool.getToolMetadata();
  }

  @Override
  public String call(String input) {
    return checked.call(input, tool::call, CheckedCallback::error);
  }

  @Override
  public String call(String input, @Nullable ToolContext context) {
    return checked.call(input, arguments -> tool.call(arguments, context), CheckedCallback::error);
  }

  /** Spring's Gemini client fails on a result that is not JSON. */
  private static String error(String feedback) {
    return JsonValues.text(JsonValues.object().add("error", feedback).build());
  }
}

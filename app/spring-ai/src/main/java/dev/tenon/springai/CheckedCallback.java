package dev.tenon.springai;

import dev.tenon.api.CheckedTool;
import dev.tenon.api.JsonValues;
import org.jspecify.annotations.Nullable;
import org.springframework.ai.chat.messages.AssistantMessage.ToolCall;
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

  CheckedCallback(ToolCallback tool, CheckedTool checked) {
    this.tool = tool;
    this.checked = checked;
    this.definition =
        ToolDefinition.builder()
            .name(checked.sentName())
            .description(tool.getToolDefinition().description())
            .inputSchema(JsonValues.text(checked.schema()))
            .build();
  }

  void startTurn() {
    owesFeedback = false;
  }

  void expect(ToolCall call) {
    if (call.name().equals(checked.sentName())
        && tool.getToolMetadata().returnDirect()
        && checked.call(call.arguments(), arguments -> false, feedback -> true)) {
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
    return checked.call(input, tool::call, feedback -> feedback);
  }

  @Override
  public String call(String input, @Nullable ToolContext context) {
    return checked.call(input, arguments -> tool.call(arguments, context), feedback -> feedback);
  }
}

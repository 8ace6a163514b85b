package dev.tenon.langchain4j;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.service.tool.AiServiceTool;
import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.langchain4j.service.tool.ToolExecutor;
import dev.tenon.api.CheckedTool;
import java.util.concurrent.CompletableFuture;

/** Runs a tool on a decoded copy of the call, so the conversation keeps what the model wrote. */
record CheckedExecutor(AiServiceTool tool, CheckedTool checked) implements ToolExecutor {
  @Override
  public String execute(ToolExecutionRequest request, Object memoryId) {
    return checked.call(
        request.arguments(),
        arguments -> tool.toolExecutor().execute(decoded(request, arguments), memoryId),
        feedback -> feedback);
  }

  @Override
  public ToolExecutionResult executeWithContext(
      ToolExecutionRequest request, InvocationContext context) {
    return checked.call(
        request.arguments(),
        arguments -> tool.toolExecutor().executeWithContext(decoded(request, arguments), context),
        CheckedExecutor::error);
  }

  @Override
  public CompletableFuture<ToolExecutionResult> executeAsync(
      ToolExecutionRequest request, InvocationContext context) {
    return checked.call(
        request.arguments(),
        arguments -> tool.toolExecutor().executeAsync(decoded(request, arguments), context),
        feedback -> CompletableFuture.completedFuture(error(feedback)));
  }

  private ToolExecutionRequest decoded(ToolExecutionRequest request, String arguments) {
    return request.toBuilder().name(tool.name()).arguments(arguments).build();
  }

  /** An error goes to the model even from a tool that returns immediately. */
  private static ToolExecutionResult error(String feedback) {
    return ToolExecutionResult.builder().isError(true).resultText(feedback).build();
  }
}

package dev.tenon.springai;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.CheckedTool;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import jakarta.json.JsonObject;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.springframework.ai.chat.client.ChatClientRequest;
import org.springframework.ai.chat.client.ChatClientResponse;
import org.springframework.ai.chat.client.advisor.ToolCallingAdvisor;
import org.springframework.ai.chat.client.advisor.api.Advisor;
import org.springframework.ai.chat.client.advisor.api.CallAdvisor;
import org.springframework.ai.chat.client.advisor.api.CallAdvisorChain;
import org.springframework.ai.chat.client.advisor.api.StreamAdvisor;
import org.springframework.ai.chat.client.advisor.api.StreamAdvisorChain;
import org.springframework.ai.chat.client.advisor.api.ToolAdvisor;
import org.springframework.ai.model.tool.ToolCallingChatOptions;
import org.springframework.ai.openai.OpenAiChatOptions;
import org.springframework.ai.tool.ToolCallback;
import org.springframework.ai.tool.definition.ToolDefinition;
import org.springframework.util.ClassUtils;
import reactor.core.publisher.Flux;

/**
 * Replaces a request's tools with checked ones, before the tool loop starts. Of the two that are
 * registered, only the nearer one before the loop acts, so it sees what other advisors have added.
 */
record CompilingAdvisor(Tenon tenon, String profile, int order)
    implements CallAdvisor, StreamAdvisor {
  static final int BEFORE_DEFAULT_LOOP = ToolCallingAdvisor.DEFAULT_ORDER - 1;

  /** That client sends only a schema's {@code properties} and {@code required}. */
  private static final String ANTHROPIC = "org.springframework.ai.anthropic.AnthropicChatOptions";

  private static final boolean HAS_OPENAI =
      ClassUtils.isPresent(
          "org.springframework.ai.openai.OpenAiChatOptions",
          CompilingAdvisor.class.getClassLoader());

  @Override
  public String getName() {
    return "Tenon tools";
  }

  @Override
  public int getOrder() {
    return order;
  }

  @Override
  public ChatClientResponse adviseCall(ChatClientRequest request, CallAdvisorChain chain) {
    return chain.nextCall(compiled(request, chain.getCallAdvisors()));
  }

  @Override
  public Flux<ChatClientResponse> adviseStream(
      ChatClientRequest request, StreamAdvisorChain chain) {
    return Flux.defer(() -> chain.nextStream(compiled(request, chain.getStreamAdvisors())));
  }

  static List<ToolCallback> toolsOf(ChatClientRequest request) {
    return request.prompt().getOptions() instanceof ToolCallingChatOptions options
        ? requireNonNullElse(options.getToolCallbacks(), List.of())
        : List.of();
  }

  private boolean isNearestToLoop(List<? extends Advisor> chain) {
    return chain.stream()
        .filter(ToolAdvisor.class::isInstance)
        .map(
            loop ->
                loop.getOrder() > BEFORE_DEFAULT_LOOP ? BEFORE_DEFAULT_LOOP : HIGHEST_PRECEDENCE)
        .anyMatch(nearest -> nearest == order);
  }

  private ChatClientRequest compiled(ChatClientRequest request, List<? extends Advisor> chain) {
    List<ToolCallback> tools = toolsOf(request).stream().map(CheckedCallback::original).toList();
    if (tools.isEmpty()
        || !isNearestToLoop(chain)
        || !(request.prompt().getOptions() instanceof ToolCallingChatOptions options)) {
      return request;
    }
    List<CheckedTool> checked =
        CheckedTool.compile(tenon, profile, tools.stream().map(this::declared).toList());
    Function<CheckedTool, JsonObject> schema =
        options.getClass().getName().equals(ANTHROPIC)
            ? CheckedTool::inlinedSchema
            : CheckedTool::schema;
    ToolCallingChatOptions.Builder<?> sent = options.mutate();
    sent.toolCallbacks(
        IntStream.range(0, tools.size())
            .<ToolCallback>mapToObj(
                index ->
                    new CheckedCallback(
                        tools.get(index), checked.get(index), schema.apply(checked.get(index))))
            .toList());
    // Spring has one switch for all tools, and with it rewrites a schema that is not yet strict.
    if (HAS_OPENAI && sent instanceof OpenAiChatOptions.Builder openAi) {
      openAi.strict(checked.stream().allMatch(CheckedTool::isStrict));
    }
    return request
        .mutate()
        .prompt(request.prompt().mutate().chatOptions(sent.build()).build())
        .build();
  }

  private CheckedTool.Declaration declared(ToolCallback callback) {
    ToolDefinition tool = callback.getToolDefinition();
    return new CheckedTool.Declaration(
        tool.name(), tool.description(), tenon.parse(JsonValues.utf8(tool.inputSchema())));
  }
}

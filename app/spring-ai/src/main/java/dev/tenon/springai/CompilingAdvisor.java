package dev.tenon.springai;

import dev.tenon.api.CheckedTool;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.ai.chat.client.ChatClientRequest;
import org.springframework.ai.chat.client.ChatClientResponse;
import org.springframework.ai.chat.client.advisor.api.CallAdvisor;
import org.springframework.ai.chat.client.advisor.api.CallAdvisorChain;
import org.springframework.ai.chat.client.advisor.api.StreamAdvisor;
import org.springframework.ai.chat.client.advisor.api.StreamAdvisorChain;
import org.springframework.ai.model.tool.ToolCallingChatOptions;
import org.springframework.ai.openai.OpenAiChatOptions;
import org.springframework.ai.tool.ToolCallback;
import org.springframework.ai.tool.definition.ToolDefinition;
import org.springframework.util.ClassUtils;
import reactor.core.publisher.Flux;

/** Replaces a request's tools with checked ones, before the tool loop starts. */
record CompilingAdvisor(Tenon tenon, String profile) implements CallAdvisor, StreamAdvisor {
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
    return HIGHEST_PRECEDENCE;
  }

  @Override
  public ChatClientResponse adviseCall(ChatClientRequest request, CallAdvisorChain chain) {
    return chain.nextCall(compiled(request));
  }

  @Override
  public Flux<ChatClientResponse> adviseStream(
      ChatClientRequest request, StreamAdvisorChain chain) {
    return Flux.defer(() -> chain.nextStream(compiled(request)));
  }

  private ChatClientRequest compiled(ChatClientRequest request) {
    if (!(request.prompt().getOptions() instanceof ToolCallingChatOptions options)) {
      return request;
    }
    List<ToolCallback> tools = options.getToolCallbacks();
    if (tools == null || tools.isEmpty()) {
      return request;
    }
    List<CheckedTool> checked =
        CheckedTool.compile(tenon, profile, tools.stream().map(this::declared).toList());
    ToolCallingChatOptions.Builder<?> sent = options.mutate();
    sent.toolCallbacks(
        IntStream.range(0, tools.size())
            .<ToolCallback>mapToObj(
                index -> new CheckedCallback(tools.get(index), checked.get(index)))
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

package dev.tenon.springai;

import java.util.List;
import org.springframework.ai.chat.client.ChatClientRequest;
import org.springframework.ai.chat.client.ChatClientResponse;
import org.springframework.ai.chat.client.advisor.api.CallAdvisor;
import org.springframework.ai.chat.client.advisor.api.CallAdvisorChain;
import org.springframework.ai.chat.client.advisor.api.StreamAdvisor;
import org.springframework.ai.chat.client.advisor.api.StreamAdvisorChain;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.model.tool.ToolCallingChatOptions;
import reactor.core.publisher.Flux;

/**
 * Shows the tools each turn's calls before they run. Spring asks whether a tool returns directly
 * before it calls it, and feedback must go to the model, not to the user.
 */
final class DirectReturnAdvisor implements CallAdvisor, StreamAdvisor {
  @Override
  public String getName() {
    return "Tenon direct returns";
  }

  /** The last place before the model's own advisor. */
  @Override
  public int getOrder() {
    return LOWEST_PRECEDENCE - 1;
  }

  @Override
  public ChatClientResponse adviseCall(ChatClientRequest request, CallAdvisorChain chain) {
    List<CheckedCallback> tools = startTurn(request);
    ChatClientResponse response = chain.nextCall(request);
    show(tools, response);
    return response;
  }

  @Override
  public Flux<ChatClientResponse> adviseStream(
      ChatClientRequest request, StreamAdvisorChain chain) {
    List<CheckedCallback> tools = startTurn(request);
    return chain.nextStream(request).doOnNext(response -> show(tools, response));
  }

  private static List<CheckedCallback> startTurn(ChatClientRequest request) {
    if (!(request.prompt().getOptions() instanceof ToolCallingChatOptions options)
        || options.getToolCallbacks() == null) {
      return List.of();
    }
    List<CheckedCallback> tools =
        options.getToolCallbacks().stream()
            .filter(CheckedCallback.class::isInstance)
            .map(CheckedCallback.class::cast)
            .toList();
    tools.forEach(CheckedCallback::startTurn);
    return tools;
  }

  private static void show(List<CheckedCallback> tools, ChatClientResponse response) {
    ChatResponse answer = response.chatResponse();
    if (answer != null) {
      answer.getResults().stream()
          .flatMap(generation -> generation.getOutput().getToolCalls().stream())
          .forEach(call -> tools.forEach(tool -> tool.expect(call)));
    }
  }
}

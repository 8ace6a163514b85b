package dev.tenon.springai;

import dev.tenon.api.JsonValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.springframework.ai.chat.client.ChatClientRequest;
import org.springframework.ai.chat.client.ChatClientResponse;
import org.springframework.ai.chat.client.advisor.api.CallAdvisor;
import org.springframework.ai.chat.client.advisor.api.CallAdvisorChain;
import org.springframework.ai.chat.client.advisor.api.StreamAdvisor;
import org.springframework.ai.chat.client.advisor.api.StreamAdvisorChain;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.tool.ToolCallback;
import org.springframework.util.StringUtils;
import reactor.core.publisher.Flux;

/**
 * Stands inside the tool loop, and stops a turn in which a tool could run unchecked.
 *
 * <p>It also shows the tools each turn's calls before they run. Spring asks whether a tool returns
 * directly before it calls it, and feedback must go to the model, not to the user.
 */
record TurnAdvisor(Set<String> unchecked) implements CallAdvisor, StreamAdvisor {
  @Override
  public String getName() {
    return "Tenon turns";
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

  private List<CheckedCallback> startTurn(ChatClientRequest request) {
    List<CheckedCallback> tools = new ArrayList<>();
    for (ToolCallback tool : CompilingAdvisor.toolsOf(request)) {
      String name = tool.getToolDefinition().name();
      if (tool instanceof CheckedCallback checked) {
        checked.startTurn();
        tools.add(checked);
      } else if (!unchecked.contains(name)) {
        throw new IllegalStateException(
            "the tool "
                + JsonValues.quote(name)
                + " would run unchecked: add it before a ToolCallingAdvisor starts its loop, or"
                + " name it as unchecked in TenonAdvisors.of");
      }
    }
    return tools;
  }

  private void show(List<CheckedCallback> tools, ChatClientResponse response) {
    ChatResponse answer = response.chatResponse();
    if (answer != null) {
      answer.getResults().stream()
          .flatMap(generation -> generation.getOutput().getToolCalls().stream())
          // A streamed piece of a call may have no name.
          .filter(call -> StringUtils.hasText(call.name()) && !unchecked.contains(call.name()))
          .forEach(call -> called(tools, call.name()).expect(call.arguments()));
    }
  }

  /**
   * With {@code resolutionFallbackEnabled}, Spring would look for any other name among its beans.
   */
  private static CheckedCallback called(List<CheckedCallback> tools, String name) {
    return tools.stream()
        .filter(tool -> tool.getToolDefinition().name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "the model called a tool that the request does not offer, which cannot be checked"));
  }
}

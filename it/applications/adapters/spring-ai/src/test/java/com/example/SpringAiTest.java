package com.example;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.example.Upstream.Call;
import dev.tenon.springai.TenonAdvisors;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import jakarta.json.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.ai.anthropic.AnthropicChatModel;
import org.springframework.ai.anthropic.AnthropicChatOptions;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.chat.client.ChatClient.ChatClientRequestSpec;
import org.springframework.ai.chat.client.ChatClientRequest;
import org.springframework.ai.chat.client.ChatClientResponse;
import org.springframework.ai.chat.client.advisor.ToolCallingAdvisor;
import org.springframework.ai.chat.client.advisor.api.Advisor;
import org.springframework.ai.chat.client.advisor.api.AdvisorChain;
import org.springframework.ai.chat.client.advisor.api.BaseAdvisor;
import org.springframework.ai.chat.prompt.ChatOptions;
import org.springframework.ai.mcp.SyncMcpToolCallbackProvider;
import org.springframework.ai.model.tool.ToolCallingManager;
import org.springframework.ai.openai.OpenAiChatModel;
import org.springframework.ai.openai.OpenAiChatOptions;
import org.springframework.ai.support.ToolCallbacks;
import org.springframework.ai.tool.annotation.Tool;
import org.springframework.ai.tool.resolution.StaticToolCallbackResolver;
import org.springframework.core.NestedExceptionUtils;

class SpringAiTest extends AdapterCases {
  public class Shop {
    @Tool(description = "Labels")
    public String label(double weight, Map<String, Object> tags) {
      ran.add(weight + " " + tags);
      return "labelled";
    }

    @Tool(description = "Finishes", returnDirect = true)
    public String finish(int order) {
      ran.add("finished " + order);
      return "finished";
    }

    @Tool(name = "stock.count", description = "Counts")
    public int count() {
      ran.add("counted");
      return 12;
    }
  }

  /** Gives a request the shop's tools. */
  private class ShopAdvisor implements BaseAdvisor {
    private final int order;

    ShopAdvisor(int order) {
      this.order = order;
    }

    @Override
    public int getOrder() {
      return order;
    }

    @Override
    public ChatClientRequest before(ChatClientRequest request, AdvisorChain chain) {
      OpenAiChatOptions options = (OpenAiChatOptions) request.prompt().getOptions();
      ChatOptions more = options.mutate().toolCallbacks(ToolCallbacks.from(new Shop())).build();
      return request.mutate().prompt(request.prompt().mutate().chatOptions(more).build()).build();
    }

    @Override
    public ChatClientResponse after(ChatClientResponse response, AdvisorChain chain) {
      return response;
    }
  }

  @Test
  void checksTheToolsThatAnAdvisorAddsBeforeTheLoop() {
    assertChecked(request().advisors(new ShopAdvisor(ToolCallingAdvisor.DEFAULT_ORDER - 10)));
  }

  @Test
  void checksTheToolsOfAnEarlyLoop() {
    Advisor loop =
        ToolCallingAdvisor.builder().advisorOrder(Advisor.HIGHEST_PRECEDENCE + 1).build();
    assertChecked(request().tools(new Shop()).advisors(loop));
  }

  @Test
  void compilesOnceIfItIsAddedTwice() {
    assertChecked(request().tools(new Shop()).advisors(TenonAdvisors.of(TENON, PROFILE)));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void refusesAToolThatAnAdvisorAddsInsideTheLoop(boolean streams) {
    assertRefused(request().advisors(new ShopAdvisor(0)), streams, "would run unchecked");
    assertEquals(List.of(), upstream.requests);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void refusesACallThatOnlyTheResolverCouldRun(boolean streams) {
    script(new Call("stock.count", "{}"));
    assertRefused(request().advisors(resolvingLoop()), streams, "does not offer");
  }

  @Test
  void runsAToolThatIsNamedAsUnchecked() {
    script(new Call("stock.count", "{}"));
    assertEquals("done", answer(request("stock.count").advisors(resolvingLoop()), false));
    assertEquals(List.of("counted"), ran);
  }

  private void assertChecked(ChatClientRequestSpec request) {
    script(
        new Call("label", "{\"weight\": \"heavy\", \"tags\": \"{}\"}"),
        new Call("label", "{\"weight\": 1, \"tags\": \"{}\"}"));
    assertEquals("done", answer(request, false));
    assertEquals(List.of("1.0 {}"), ran);
    assertResults("/weight", "labelled");
    assertResults("{\"error\":\"", "labelled");
  }

  private void assertRefused(ChatClientRequestSpec request, boolean streams, String cause) {
    Exception failure = assertThrows(IllegalStateException.class, () -> answer(request, streams));
    String message = NestedExceptionUtils.getMostSpecificCause(failure).getMessage();
    assertTrue(message.contains(cause), message);
    assertEquals(List.of(), ran);
  }

  private Advisor resolvingLoop() {
    return ToolCallingAdvisor.builder()
        .toolCallingManager(
            ToolCallingManager.builder()
                .toolCallbackResolver(
                    new StaticToolCallbackResolver(List.of(ToolCallbacks.from(new Shop()))))
                .resolutionFallbackEnabled(true)
                .build())
        .build();
  }

  private ChatClientRequestSpec request(String... unchecked) {
    OpenAiChatOptions options =
        OpenAiChatOptions.builder()
            .baseUrl(upstream.url() + "/v1")
            .apiKey("unused")
            .model("scripted")
            .build();
    return ChatClient.builder(OpenAiChatModel.builder().options(options).build())
        .defaultAdvisors(TenonAdvisors.of(TENON, PROFILE, unchecked))
        .build()
        .prompt("Go");
  }

  private static String answer(ChatClientRequestSpec request, boolean streams) {
    return streams
        ? request.stream().content().collect(joining()).block(Duration.ofMinutes(1))
        : request.call().content();
  }

  private String answerWithMcp(ChatClientRequestSpec request, boolean streams) {
    try (McpSyncClient client =
        McpClient.sync(HttpClientStreamableHttpTransport.builder(upstream.url()).build()).build()) {
      return answer(
          request.tools(SyncMcpToolCallbackProvider.builder().mcpClients(client).build()), streams);
    }
  }

  @Override
  String chat(boolean streams) {
    return answerWithMcp(request().tools(new Shop()), streams);
  }

  @Override
  String chatWithAnthropic() {
    AnthropicChatOptions options =
        AnthropicChatOptions.builder()
            .baseUrl(upstream.url())
            .apiKey("unused")
            .model("scripted")
            .build();
    return answerWithMcp(
        ChatClient.builder(AnthropicChatModel.builder().options(options).build())
            .defaultAdvisors(TenonAdvisors.of(TENON, "anthropic-strict"))
            .build()
            .prompt("Go"),
        false);
  }

  /** Spring's client has no way to send {@code strict} or {@code $defs}. */
  @Override
  void assertCarried(JsonObject compiled, JsonObject sent) {
    assertEquals(compiled.getValue("/$defs/place"), sent.getValue("/input_schema/properties/to"));
    assertEquals(
        compiled.getValue("/properties/boxes"), sent.getValue("/input_schema/properties/boxes"));
  }
}

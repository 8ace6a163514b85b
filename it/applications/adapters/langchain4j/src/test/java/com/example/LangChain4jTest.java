package com.example;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.example.Upstream.Call;
import dev.langchain4j.agent.tool.ReturnBehavior;
import dev.langchain4j.agent.tool.Tool;
import dev.langchain4j.mcp.McpToolProvider;
import dev.langchain4j.mcp.client.DefaultMcpClient;
import dev.langchain4j.mcp.client.McpClient;
import dev.langchain4j.mcp.client.transport.http.StreamableHttpMcpTransport;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.openai.OpenAiStreamingChatModel;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.Result;
import dev.langchain4j.service.TokenStream;
import dev.tenon.langchain4j.TenonMcpTransport;
import dev.tenon.langchain4j.TenonToolProvider;
import jakarta.json.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class LangChain4jTest extends AdapterCases {
  interface Assistant {
    Result<String> chat(String message);

    TokenStream stream(String message);
  }

  interface AsyncAssistant {
    CompletableFuture<String> chat(String message);
  }

  public class Shop {
    @Tool("Labels")
    public String label(double weight, Map<String, Object> tags) {
      ran.add(weight + " " + tags);
      return "labelled";
    }

    @Tool(value = "Finishes", returnBehavior = ReturnBehavior.IMMEDIATE)
    public String finish(int order) {
      ran.add("finished " + order);
      return "finished";
    }

    @Tool(name = "stock.count", value = "Counts")
    public int count() {
      ran.add("counted");
      return 12;
    }
  }

  @Test
  void checksTheCallsOfAnAsynchronousService() throws Exception {
    upstream.script.add(new Call("label", "{\"weight\": \"heavy\", \"tags\": \"{}\"}"));
    upstream.script.add(new Call("label", "{\"weight\": 1, \"tags\": \"{}\"}"));
    AsyncAssistant assistant =
        AiServices.builder(AsyncAssistant.class)
            .chatModel(
                OpenAiChatModel.builder()
                    .baseUrl(upstream.url() + "/v1")
                    .modelName("scripted")
                    .build())
            .toolProvider(TenonToolProvider.of(TENON, PROFILE, new Shop()))
            .build();

    assertEquals("done", assistant.chat("Go").get(1, MINUTES));

    assertEquals(List.of("1.0 {}"), ran);
    assertResults("/weight", "labelled");
  }

  @Test
  void canRefuseAToolThatWouldRunUnchecked() {
    assertEquals(
        "done",
        guarded()
            .toolProvider(TenonToolProvider.of(TENON, PROFILE, new Shop()))
            .build()
            .chat("Go")
            .content());

    Assistant unchecked = guarded().tools(new Shop()).build();

    String message =
        assertThrows(IllegalStateException.class, () -> unchecked.chat("Go")).getMessage();
    assertTrue(message.contains("would run unchecked"), message);
  }

  @Test
  void offersNoParameterThatAMapperHasRemoved() throws Exception {
    JsonObjectSchema fewer = JsonObjectSchema.builder().addStringProperty("query").build();
    try (McpClient client = mcpClient()) {
      McpToolProvider mcp =
          McpToolProvider.builder()
              .mcpClients(client)
              .toolSpecificationMapper((from, tool) -> tool.toBuilder().parameters(fewer).build())
              .build();
      guarded().toolProvider(TenonToolProvider.of(TENON, PROFILE, mcp)).build().chat("Go");
    }

    assertEquals(
        "[\"query\"]",
        upstream.requests.get(0).getValue("/tools/0/function/parameters/required").toString());
  }

  private AiServices<Assistant> guarded() {
    return AiServices.builder(Assistant.class)
        .chatModel(
            OpenAiChatModel.builder().baseUrl(upstream.url() + "/v1").modelName("scripted").build())
        .chatRequestTransformer(TenonToolProvider::requireChecked);
  }

  private McpClient mcpClient() {
    return DefaultMcpClient.builder()
        .transport(
            TenonMcpTransport.of(
                StreamableHttpMcpTransport.builder().url(upstream.url() + "/mcp").build()))
        .build();
  }

  @Override
  String chatWithAnthropic() throws Exception {
    try (McpClient client = mcpClient()) {
      McpToolProvider mcp = McpToolProvider.builder().mcpClients(client).build();
      return AiServices.builder(Assistant.class)
          .chatModel(
              AnthropicChatModel.builder()
                  .baseUrl(upstream.url() + "/v1")
                  .apiKey("unused")
                  .modelName("scripted")
                  .build())
          .toolProvider(TenonToolProvider.of(TENON, "anthropic-strict", mcp))
          .build()
          .chat("Go")
          .content();
    }
  }

  @Override
  void assertCarried(JsonObject compiled, JsonObject sent) {
    assertEquals(compiled, sent.get("input_schema"));
    assertTrue(sent.getBoolean("strict"));
  }

  @Override
  String chat(boolean streams) throws Exception {
    String url = upstream.url() + "/v1";
    try (McpClient client = mcpClient()) {
      McpToolProvider mcp = McpToolProvider.builder().mcpClients(client).build();
      Assistant assistant =
          AiServices.builder(Assistant.class)
              .chatModel(OpenAiChatModel.builder().baseUrl(url).modelName("scripted").build())
              .streamingChatModel(
                  OpenAiStreamingChatModel.builder().baseUrl(url).modelName("scripted").build())
              .toolProvider(TenonToolProvider.of(TENON, PROFILE, new Shop(), mcp))
              .build();
      if (!streams) {
        return assistant.chat("Go").content();
      }
      CompletableFuture<ChatResponse> answer = new CompletableFuture<>();
      assistant.stream("Go")
          .onCompleteResponse(answer::complete)
          .onError(answer::completeExceptionally)
          .start();
      return answer.get(1, MINUTES).aiMessage().text();
    }
  }
}

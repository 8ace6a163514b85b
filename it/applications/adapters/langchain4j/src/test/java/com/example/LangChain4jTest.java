package com.example;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.example.Upstream.Call;
import dev.langchain4j.agent.tool.ReturnBehavior;
import dev.langchain4j.agent.tool.Tool;
import dev.langchain4j.mcp.McpToolProvider;
import dev.langchain4j.mcp.client.DefaultMcpClient;
import dev.langchain4j.mcp.client.McpClient;
import dev.langchain4j.mcp.client.transport.http.StreamableHttpMcpTransport;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.openai.OpenAiStreamingChatModel;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.Result;
import dev.langchain4j.service.TokenStream;
import dev.tenon.langchain4j.TenonToolProvider;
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

  @Override
  String chat(boolean streams) throws Exception {
    String url = upstream.url() + "/v1";
    try (McpClient client =
        DefaultMcpClient.builder()
            .transport(StreamableHttpMcpTransport.builder().url(upstream.url() + "/mcp").build())
            .build()) {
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

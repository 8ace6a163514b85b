package com.example;

import static java.util.stream.Collectors.joining;

import dev.tenon.springai.TenonAdvisors;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import java.time.Duration;
import java.util.Map;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.mcp.SyncMcpToolCallbackProvider;
import org.springframework.ai.openai.OpenAiChatModel;
import org.springframework.ai.openai.OpenAiChatOptions;
import org.springframework.ai.tool.annotation.Tool;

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

  @Override
  String chat(boolean streams) {
    OpenAiChatOptions options =
        OpenAiChatOptions.builder()
            .baseUrl(upstream.url() + "/v1")
            .apiKey("unused")
            .model("scripted")
            .build();
    try (McpSyncClient client =
        McpClient.sync(HttpClientStreamableHttpTransport.builder(upstream.url()).build()).build()) {
      ChatClient.ChatClientRequestSpec request =
          ChatClient.builder(OpenAiChatModel.builder().options(options).build())
              .defaultTools(new Shop())
              .defaultAdvisors(TenonAdvisors.of(TENON, PROFILE))
              .build()
              .prompt("Go")
              .tools(SyncMcpToolCallbackProvider.builder().mcpClients(client).build());
      return streams
          ? request.stream().content().collect(joining()).block(Duration.ofMinutes(1))
          : request.call().content();
    }
  }
}

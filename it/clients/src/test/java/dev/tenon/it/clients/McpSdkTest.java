package dev.tenon.it.clients;

import static dev.tenon.it.clients.Tools.ORDER;
import static dev.tenon.it.clients.Tools.WATER;
import static dev.tenon.it.clients.Tools.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpSyncServer;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import io.modelcontextprotocol.spec.McpSchema.TextContent;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The official SDK serves compiled tools to its own client, and Tenon judges the calls. */
@ParameterizedClass
@ValueSource(strings = {"2025-06-18", "2025-11-25"})
class McpSdkTest {
  private static final McpJsonMapper MAPPER = McpJsonDefaults.getMapper();

  private final String revision;
  private final String profile;
  private final List<JsonValue> handled = new CopyOnWriteArrayList<>();
  private McpSyncServer server;
  private McpSyncClient client;

  McpSdkTest(String revision) {
    this.revision = revision;
    this.profile = "mcp@" + revision;
  }

  @BeforeEach
  void connect() throws IOException {
    PipeTransport pipe = new PipeTransport(MAPPER, revision);
    server =
        McpServer.sync(pipe.serverEnd())
            .serverInfo("garden", "1")
            .capabilities(ServerCapabilities.builder().tools(false).build())
            // The SDK would otherwise answer a bad call itself, before Tenon sees it.
            .validateToolInputs(false)
            .tools(served(ORDER), served(WATER))
            .build();
    client = McpClient.sync(pipe).build();
    assertEquals(revision, client.initialize().protocolVersion());
  }

  @AfterEach
  void disconnect() {
    client.closeGracefully();
    server.closeGracefully();
  }

  @Test
  void theClientListsTheToolsAsTheyWereCompiled() throws IOException {
    List<JsonValue> listed = new ArrayList<>();
    for (Tool tool : client.listTools().tools()) {
      listed.add(json(MAPPER.writeValueAsString(tool)));
    }
    assertEquals(List.of(envelope(ORDER), envelope(WATER)), listed);
  }

  @Test
  void goodCallsReachTheHandlerInTheContractsShape() {
    assertFalse(call(ORDER, "{\"packets\":{\"leek\":2}}").isError());
    assertFalse(call(WATER, "{\"value\":[3,4]}").isError());
    assertEquals(List.of(json("{\"packets\":{\"leek\":2}}"), json("[3,4]")), handled);
  }

  @Test
  void aBadCallComesBackAsAnErrorResultWithoutItsData() {
    CallToolResult result = call(ORDER, "{\"packets\":{\"leek\":51}}");
    assertTrue(result.isError());
    assertEquals(
        "The answer was rejected. Correct the following and try again:\n"
            + "- /packets/* must be at most 50",
        ((TextContent) result.content().get(0)).text());
    assertEquals(List.of(), handled);
  }

  private CallToolResult call(AdmittedContract contract, String arguments) {
    String name = envelope(contract).asJsonObject().getString("name");
    return client.callTool(CallToolRequest.builder(name).arguments(MAPPER, arguments).build());
  }

  private JsonValue envelope(AdmittedContract contract) {
    return contract.compile(profile).envelopes().get("tool");
  }

  private SyncToolSpecification served(AdmittedContract contract) throws IOException {
    return new SyncToolSpecification(
        MAPPER.readValue(envelope(contract).toString(), Tool.class),
        (exchange, request) -> handle(contract, request));
  }

  private CallToolResult handle(AdmittedContract contract, CallToolRequest request) {
    try {
      Verdict verdict =
          contract.validate(
              MAPPER.writeValueAsString(request.arguments()).getBytes(UTF_8),
              ValidateOptions.DEFAULTS.withProfile(profile).withFeedback());
      if (verdict instanceof Verdict.Rejected rejected) {
        return MAPPER.readValue(rejected.feedback().toString(), CallToolResult.class);
      }
      handled.add(((Verdict.Accepted) verdict).instance());
      // The SDK checks this against the compiled outputSchema, where the tool has one.
      return CallToolResult.builder().structuredContent(request.arguments()).isError(false).build();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The jar around real processes: shell scripts, and with -Dtenon.npm=true a server from npm. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(300)
class McpIT {
  private static final String SERVER = "@modelcontextprotocol/server-everything@2026.8.31";
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final List<String> TENON =
      List.of(JAVA, "-XX:TieredStopAtLevel=1", "-jar", "target/tenon.jar", "mcp");

  @TempDir Path folder;

  @Test
  void relaysLongLinesDropsLogsAndEndsWithTheServersStatus() throws Exception {
    String line =
        "{ \"jsonrpc\": \"2.0\", \"method\": \"x\", \"params\": [1.50, \"\u2028"
            + "a".repeat(9 << 20)
            + "\"] }\n";
    Path input = Files.writeString(folder.resolve("in"), line);
    Process wrapper =
        tenon("--", "sh", "-c", "echo secret; echo '{\"log\":\"secret\"}'; cat; exit 7")
            .redirectInput(input.toFile())
            .start();
    assertTrue(line.equals(output(wrapper)));
    assertEquals(7, wrapper.waitFor());
    assertTrue(errors().contains("not JSON-RPC") && !errors().contains("secret"), errors());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void endsAStubbornServerAndItsChildren(boolean bySignal) throws Exception {
    Process wrapper =
        tenon(
                "--",
                "sh",
                "-c",
                "trap '' TERM; sleep 200 & echo '{\"jsonrpc\":\"2.0\",\"method\":\"up\"}'; wait")
            .start();
    assertEquals('{', wrapper.getInputStream().read());
    List<ProcessHandle> family = wrapper.descendants().toList();
    assertEquals(2, family.size());
    if (bySignal) {
      wrapper.toHandle().destroy();
    } else {
      wrapper.getOutputStream().close();
    }
    assertEquals(bySignal ? 143 : 0, wrapper.waitFor());
    for (ProcessHandle each : family) {
      // A process that has ended, but that nobody has collected yet, has no command.
      while (each.isAlive() && each.info().command().isPresent()) {
        Thread.sleep(20);
      }
    }
  }

  @Test
  void listsThePagesOfAServerWithoutAHandshake() throws Exception {
    String server =
        """
        while read -r line; do
          id=${line#*'"id":'}
          case $line in
            *initialize*) answer='"error":{"code":-32601,"message":"no"}' ;;
            *cursor*2026-07-28*) answer='"result":{"tools":[{"name":"b"}]}' ;;
            *2026-07-28*) answer='"result":{"tools":[{"name":"a"}],"nextCursor":"c"}' ;;
          esac
          echo '{"jsonrpc":"2.0","id":'"${id%%,*},$answer}"
        done
        """;
    Process list = tenon("--list", "--", "sh", "-c", server).start();
    assertEquals(
        "{\"tools\":[{\"name\":\"a\"},{\"name\":\"b\"}]}", output(list).replaceAll("\\s", ""));
    assertEquals(0, list.waitFor());
  }

  @Test
  void passesAResultOverTheUsualLimit() throws Exception {
    String result =
        "{\"jsonrpc\":\"2.0\",\"id\":2,\"result\":{\"structuredContent\":{\"image\":\""
            + "a".repeat(9 << 20)
            + "\"}}}\n";
    Path answer = Files.writeString(folder.resolve("answer"), result);
    Path call =
        Files.writeString(
            folder.resolve("call"),
            "{\"jsonrpc\":\"2.0\",\"id\":2,\"method\":\"tools/call\",\"params\":{\"name\":\"a\"}}\n");
    String server =
        """
        read -r line; id=${line#*'"id":'}; any='{"type":"object"}'
        tool='{"name":"a","inputSchema":'$any',"outputSchema":'$any'}'
        echo '{"jsonrpc":"2.0","id":'"${id%%,*}"',"result":{"tools":['"$tool"']}}'
        read -r line; cat "$0"
        """;
    Process wrapper =
        tenon("--", "sh", "-c", server, answer.toString()).redirectInput(call.toFile()).start();
    assertTrue(result.equals(output(wrapper)));
  }

  @Test
  void saysWhyItCannotRun() {
    TestTerminal terminal = new TestTerminal(folder);
    terminal.expect(2, "mcp -- ./absent", "cannot start \"./absent\"");
    terminal.expect(2, "mcp ./absent --list -y", "cannot start \"./absent\"");
    terminal.expect(2, "mcp --json -- cat", "Unknown option: '--json'");
    terminal.expect(2, "mcp --profile gemni -- cat", "gemini");
    terminal.expect(2, "mcp --list -- false", "ended with status 1 before it answered initialize");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mcp", "gemini", "openai-strict"})
  @EnabledIfSystemProperty(named = "tenon.npm", matches = "true")
  void servesTheOfficialClientFromARealServer(String profile) throws Exception {
    Process list = tenon("--list", "--", "npx", "-y", SERVER).start();
    String own = output(list);
    assertTrue(list.waitFor(60, SECONDS) && own.contains("\"get-sum\""), errors());

    List<String> command = tenon("--profile", profile, "--", "npx", "-y", SERVER).command();
    ServerParameters server =
        ServerParameters.builder(JAVA).args(command.subList(1, command.size())).build();
    Duration patience = Duration.ofMinutes(2);
    try (McpSyncClient client =
        McpClient.sync(new StdioClientTransport(server, McpJsonDefaults.getMapper()))
            .initializationTimeout(patience)
            .requestTimeout(patience)
            .build()) {
      client.initialize();
      CallToolResult repaired = call(client, "get-sum", Map.of("a", "2", "b", 3));
      assertTrue(repaired.content().toString().contains("is 5"), repaired.toString());
      CallToolResult refused = call(client, "get-sum", Map.of("a", "two", "b", 3));
      assertTrue(
          refused.isError() && refused.content().toString().contains("- /a must"),
          refused.toString());

      List<Tool> tools = client.listTools().tools();
      assertEquals(
          own.lines().filter(line -> line.contains("\"inputSchema\"")).count(), tools.size());
      CallToolResult weather =
          call(client, "get-structured-content", Map.of("location", "Chicago"));
      assertTrue(
          weather.structuredContent() instanceof Map<?, ?> map && map.containsKey("humidity"),
          weather.toString());
      assertEquals(
          -32602,
          assertThrows(McpError.class, () -> call(client, "absent", Map.of()))
              .getJsonRpcError()
              .code());
      assertFalse(client.listPrompts().prompts().isEmpty());
    }
  }

  private static CallToolResult call(
      McpSyncClient client, String name, Map<String, Object> arguments) {
    return client.callTool(new CallToolRequest(name, arguments, null));
  }

  private ProcessBuilder tenon(String... arguments) {
    return new ProcessBuilder(Stream.concat(TENON.stream(), Stream.of(arguments)).toList())
        .redirectError(folder.resolve("errors").toFile());
  }

  private static String output(Process process) throws IOException {
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  private String errors() throws IOException {
    return Files.readString(folder.resolve("errors"));
  }
}

package dev.tenon.it.clients;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.function.Function;
import reactor.core.publisher.Mono;

/** The client's end of MCP's stdio framing, joined to the SDK's server in the same process. */
final class PipeTransport implements McpClientTransport {
  private final Pipe requests = Pipe.open();
  private final Pipe responses = Pipe.open();
  private final Writer out = Channels.newWriter(requests.sink(), UTF_8);
  private final McpJsonMapper mapper;
  private final String revision;

  PipeTransport(McpJsonMapper mapper, String revision) throws IOException {
    this.mapper = mapper;
    this.revision = revision;
  }

  StdioServerTransportProvider serverEnd() {
    return new StdioServerTransportProvider(
        mapper,
        Channels.newInputStream(requests.source()),
        Channels.newOutputStream(responses.sink()));
  }

  @Override
  public List<String> protocolVersions() {
    return List.of(revision);
  }

  @Override
  public Mono<Void> connect(Function<Mono<JSONRPCMessage>, Mono<JSONRPCMessage>> handler) {
    Thread reader = new Thread(() -> read(handler), "mcp-responses");
    reader.setDaemon(true);
    return Mono.fromRunnable(reader::start);
  }

  private void read(Function<Mono<JSONRPCMessage>, Mono<JSONRPCMessage>> handler) {
    try (BufferedReader in = new BufferedReader(Channels.newReader(responses.source(), UTF_8))) {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        handler.apply(Mono.just(McpSchema.deserializeJsonRpcMessage(mapper, line))).block();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Mono<Void> sendMessage(JSONRPCMessage message) {
    return Mono.fromCallable(
        () -> {
          out.write(mapper.writeValueAsString(message) + "\n");
          out.flush();
          return null;
        });
  }

  @Override
  public Mono<Void> closeGracefully() {
    return Mono.fromCallable(
        () -> {
          out.close();
          responses.sink().close();
          return null;
        });
  }

  @Override
  public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
    return mapper.convertValue(data, type);
  }
}

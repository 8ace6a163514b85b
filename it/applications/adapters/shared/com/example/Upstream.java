package com.example;

import static dev.tenon.api.JsonValues.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tenon.api.JsonValues;
import jakarta.json.JsonObject;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A model that makes scripted calls and then says "done", and an MCP server, on loopback. */
final class Upstream implements AutoCloseable {
  record Call(String name, String arguments) {}

  static final JsonObject MCP_TOOL =
      json(
          """
          {"name": "search", "description": "Searches", "inputSchema": {
            "type": "object", "description": "A search", "required": ["query"],
            "properties": {
              "query": {"type": "string"},
              "sort": {"type": "string", "enum": ["new", "old"]},
              "filter": {"$ref": "#/$defs/filter"}},
            "$defs": {"filter": {"type": "object", "required": ["field"], "properties": {
              "field": {"type": "string"}, "and": {"$ref": "#/$defs/filter"}}}}}}
          """);

  /** A tool with a shared definition, and with keywords that a client may drop. */
  static final JsonObject SHIP =
      json(
          """
          {"name": "ship", "description": "Ships", "inputSchema": {
            "type": "object", "required": ["from", "to", "boxes"],
            "properties": {
              "from": {"$ref": "#/$defs/place"},
              "to": {"$ref": "#/$defs/place"},
              "boxes": {"type": "integer", "minimum": 1},
              "order": {"oneOf": [{"type": "string"}, {"type": "integer"}]}},
            "$defs": {"place": {"type": "object", "required": ["city"], "properties": {
              "city": {"type": "string"}}}}}}
          """);

  volatile JsonObject mcpTool = MCP_TOOL;
  final List<Call> script = new CopyOnWriteArrayList<>();
  final List<JsonObject> requests = new CopyOnWriteArrayList<>();
  final List<JsonObject> mcpCalls = new CopyOnWriteArrayList<>();
  private final HttpServer server;

  Upstream() {
    try {
      server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/v1/chat/completions", this::model);
    server.createContext("/v1/messages", this::anthropic);
    server.createContext("/mcp", this::mcp);
    server.start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  static JsonObject json(String text) {
    return JSON.createReader(new StringReader(text)).readObject();
  }

  private void model(HttpExchange exchange) throws IOException {
    JsonObject request = json(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
    int turn = requests.size();
    requests.add(request);
    boolean calls = turn < script.size();
    boolean streams = request.getBoolean("stream", false);
    String content =
        calls
            ? """
            "tool_calls": [{"index": 0, "id": "call_%d", "type": "function",
              "function": {"name": "%s", "arguments": %s}}]
            """
                .formatted(
                    turn, script.get(turn).name, JsonValues.string(script.get(turn).arguments))
            : "\"content\": \"done\"";
    JsonObject answer =
        json(
            """
            {"id": "answer_%d", "created": 1, "model": "scripted",
              "choices": [{"index": 0, "%s": {"role": "assistant", %s}, "finish_reason": "%s"}]}
            """
                .formatted(
                    turn, streams ? "delta" : "message", content, calls ? "tool_calls" : "stop"));
    if (streams) {
      send(exchange, "text/event-stream", "data: " + answer + "\n\ndata: [DONE]\n\n");
    } else {
      send(exchange, "application/json", answer.toString());
    }
  }

  private void anthropic(HttpExchange exchange) throws IOException {
    int turn = requests.size();
    requests.add(json(new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
    boolean calls = turn < script.size();
    String block =
        calls
            ? "\"type\": \"tool_use\", \"id\": \"call_%d\", \"name\": \"%s\", \"input\": %s"
                .formatted(turn, script.get(turn).name, script.get(turn).arguments)
            : "\"type\": \"text\", \"text\": \"done\"";
    send(
        exchange,
        "application/json",
        """
        {"id": "answer_%d", "type": "message", "role": "assistant", "model": "scripted",
          "content": [{%s}], "stop_reason": "%s", "usage": {"input_tokens": 1, "output_tokens": 1}}
        """
            .formatted(turn, block, calls ? "tool_use" : "end_turn"));
  }

  private void mcp(HttpExchange exchange) throws IOException {
    String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    if (body.isEmpty() || !json(body).containsKey("id")) {
      exchange.sendResponseHeaders(body.isEmpty() ? 405 : 202, -1);
      exchange.close();
      return;
    }
    JsonObject request = json(body);
    String result =
        switch (request.getString("method")) {
          case "initialize" ->
              """
              {"protocolVersion": %s, "capabilities": {"tools": {}},
                "serverInfo": {"name": "scripted", "version": "1"}}
              """
                  .formatted(request.getValue("/params/protocolVersion"));
          case "tools/list" -> "{\"tools\": [" + mcpTool + "]}";
          case "tools/call" -> {
            mcpCalls.add(request.getJsonObject("params"));
            yield "{\"content\": [{\"type\": \"text\", \"text\": \"found\"}]}";
          }
          default -> "{}";
        };
    send(
        exchange,
        "application/json",
        "{\"jsonrpc\": \"2.0\", \"id\": %s, \"result\": %s}".formatted(request.get("id"), result));
  }

  private static void send(HttpExchange exchange, String type, String body) throws IOException {
    exchange.getResponseHeaders().set("Content-Type", type);
    exchange.sendResponseHeaders(200, 0);
    exchange.getResponseBody().write(body.getBytes(UTF_8));
    exchange.close();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}

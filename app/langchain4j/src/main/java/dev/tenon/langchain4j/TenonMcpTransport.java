package dev.tenon.langchain4j;

import static jakarta.json.JsonValue.EMPTY_JSON_OBJECT;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.internal.Json;
import dev.langchain4j.mcp.client.McpCallContext;
import dev.langchain4j.mcp.client.transport.McpTransport;
import dev.langchain4j.mcp.protocol.McpListToolsRequest;
import dev.tenon.api.JsonValues;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each MCP tool's schema as its server wrote it. LangChain4j's client drops constraints such
 * as {@code minimum}, and takes a {@code oneOf} or a value with no type for an object.
 */
public final class TenonMcpTransport {
  private TenonMcpTransport() {}

  /** For {@code DefaultMcpClient.Builder.transport}. */
  public static McpTransport of(McpTransport transport) {
    // A proxy also forwards the methods that other versions of the interface have.
    return (McpTransport)
        Proxy.newProxyInstance(
            McpTransport.class.getClassLoader(),
            new Class<?>[] {McpTransport.class},
            (proxy, method, arguments) -> forward(transport, method, arguments));
  }

  private static @Nullable Object forward(
      McpTransport transport, Method method, Object @Nullable [] arguments) throws Throwable {
    try {
      Object result = method.invoke(transport, arguments);
      return result instanceof CompletableFuture<?> response
              && arguments != null
              && arguments[0] instanceof McpCallContext call
              && call.message() instanceof McpListToolsRequest
          ? response.thenApply(TenonMcpTransport::withSchemas)
          : result;
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  /** A response is text from version 1.20, and a Jackson tree before it. */
  private static Object withSchemas(Object response) {
    JsonObject message = Specifications.parse(response.toString());
    if (!(message.get("result") instanceof JsonObject result
        && result.get("tools") instanceof JsonArray tools)) {
      return response;
    }
    JsonArray kept = JsonValues.array(tools.stream().map(TenonMcpTransport::withSchema).toList());
    String text = JsonValues.text(with(message, "result", with(result, "tools", kept)));
    return response instanceof String ? text : Json.fromJson(text, JsonNode.class);
  }

  /** The client copies a tool's {@code _meta} into its specification's metadata. */
  private static JsonValue withSchema(JsonValue listed) {
    if (!(listed instanceof JsonObject tool
        && tool.get("inputSchema") instanceof JsonObject schema)) {
      return listed;
    }
    JsonObject meta = tool.get("_meta") instanceof JsonObject own ? own : EMPTY_JSON_OBJECT;
    return with(
        tool,
        "_meta",
        with(meta, Specifications.SERVER_SCHEMA, JsonValues.string(JsonValues.text(schema))));
  }

  private static JsonObject with(JsonObject object, String key, JsonValue value) {
    return JsonValues.JSON.createObjectBuilder(object).add(key, value).build();
  }
}

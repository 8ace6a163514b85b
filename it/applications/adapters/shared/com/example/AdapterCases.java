package com.example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.example.Upstream.Call;
import dev.tenon.api.Tenon;
import jakarta.json.JsonObject;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every adapter must do. */
abstract class AdapterCases {
  static final Tenon TENON = Tenon.builder().build();
  static final String PROFILE = "openai-strict";

  final Upstream upstream = new Upstream();

  /** What the application's methods were called with. */
  final List<String> ran = new CopyOnWriteArrayList<>();

  /** Holds a conversation with the application's tools and the MCP server's, to its last answer. */
  abstract String chat(boolean streams) throws Exception;

  /** The same through the framework's Anthropic client, with the MCP server's tools alone. */
  abstract String chatWithAnthropic() throws Exception;

  /** Asserts that Anthropic got as much of the compiled schema as that client can carry. */
  abstract void assertCarried(JsonObject compiled, JsonObject sent);

  @AfterEach
  void stop() {
    upstream.close();
  }

  @Test
  void sendsTheCompiledSchemasAsStrict() throws Exception {
    chat(false);

    assertEquals(4, tools().size());
    for (JsonObject tool : tools()) {
      assertTrue(tool.getBoolean("strict"), tool::toString);
    }
    assertEquals(
        TENON.admit(Upstream.MCP_TOOL).compile(PROFILE).schema(),
        tool("Searches").get("parameters"));
    assertEquals(
        "\"string\"", tool("Labels").getValue("/parameters/properties/tags/type").toString());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void runsAMethodOnlyOnValidDecodedArguments(boolean streams) throws Exception {
    script(
        new Call("label", "{\"weight\": \"heavy\", \"tags\": \"{}\"}"),
        new Call("label", "{\"weight\": 1e400, \"tags\": \"{}\"}"),
        new Call("label", "{\"weight\": 2.5, \"tags\": \"{\\\"colour\\\": \\\"red\\\"}\"}"));

    assertEquals("done", chat(streams));

    assertEquals(List.of("2.5 {colour=red}"), ran);
    assertResults("/weight", "64-bit", "labelled");
  }

  @Test
  void callsAnMcpToolOnlyOnValidDecodedArguments() throws Exception {
    script(
        new Call("search", "{\"query\": \"oak\", \"sort\": \"sideways\", \"filter\": null}"),
        new Call("search", "{\"query\": \"oak\", \"sort\": null, \"filter\": null}"));

    assertEquals("done", chat(false));

    assertEquals(
        List.of(Upstream.json("{\"query\": \"oak\"}")),
        upstream.mcpCalls.stream().map(call -> call.get("arguments")).toList());
    assertResults("/sort", "found");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void givesTheModelFeedbackOnAToolThatReturnsDirectly(boolean streams) throws Exception {
    script(new Call("finish", "{\"order\": \"first\"}"), new Call("finish", "{\"order\": 7}"));

    chat(streams);

    assertEquals(List.of("finished 7"), ran);
    assertEquals(2, upstream.requests.size());
    assertResults("/order");
  }

  @Test
  void runsAToolWithoutParametersByItsAlias() throws Exception {
    chat(false);
    String alias = tool("Counts").getString("name");
    assertTrue(alias.matches("[\\w-]+"), alias);
    upstream.requests.clear();
    script(new Call(alias, "{}"));

    chat(false);

    assertEquals(List.of("counted"), ran);
    assertResults("12");
  }

  @Test
  void holdsAnthropicsCallsToTheServersOwnSchema() throws Exception {
    String call =
        """
        {"from": {"city": "Oslo"}, "to": {"city": "Bern"}, "boxes": %d, "order": "A7"}
        """;
    upstream.mcpTool = Upstream.SHIP;
    script(new Call("ship", call.formatted(0)), new Call("ship", call.formatted(1)));

    assertEquals("done", chatWithAnthropic());

    assertCarried(
        TENON.admit(Upstream.SHIP).compile("anthropic-strict").schema(),
        upstream.requests.get(0).getValue("/tools/0").asJsonObject());
    String feedback = upstream.requests.get(1).getValue("/messages/2/content/0").toString();
    assertTrue(feedback.contains("/boxes"), feedback);
    assertEquals(
        List.of(Upstream.json(call.formatted(1))),
        upstream.mcpCalls.stream().map(each -> each.get("arguments")).toList());
  }

  void script(Call... calls) {
    upstream.script.addAll(List.of(calls));
  }

  /** The last request has each call as the model wrote it, and a result with each text. */
  void assertResults(String... texts) {
    JsonObject last = upstream.requests.get(upstream.requests.size() - 1);
    List<JsonObject> messages = last.getJsonArray("messages").getValuesAs(JsonObject.class);
    assertEquals(1 + 2 * texts.length, messages.size());
    for (int turn = 0; turn < texts.length; turn++) {
      JsonObject call =
          messages.get(1 + 2 * turn).getValue("/tool_calls/0/function").asJsonObject();
      assertEquals(
          upstream.script.get(turn), new Call(call.getString("name"), call.getString("arguments")));
      String result = messages.get(2 + 2 * turn).getString("content");
      assertTrue(result.contains(texts[turn]), result);
    }
    assertEquals(upstream.requests.get(0).get("tools"), last.get("tools"));
  }

  private List<JsonObject> tools() {
    return upstream.requests.get(0).getJsonArray("tools").stream()
        .map(tool -> tool.asJsonObject().getJsonObject("function"))
        .toList();
  }

  private JsonObject tool(String description) {
    return tools().stream()
        .filter(tool -> tool.getString("description").equals(description))
        .findFirst()
        .orElseThrow();
  }
}

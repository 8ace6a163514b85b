package dev.tenon.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A Chat Completions request, and the one call that a model in strict mode answers it with.
 *
 * @param arguments what the client is to get
 */
record Chat(String name, ObjectNode request, String answer, JsonNode arguments) {
  static final ObjectMapper JSON = new ObjectMapper();

  private static final String HEAD =
      "\"id\":\"chatcmpl-1\",\"created\":1800000000,\"model\":\"model\",\"system_fingerprint\":\"fp_1\"";

  static Chat oneTool() throws IOException {
    JsonNode tool =
        JSON.readTree(Backlog.ROOT.resolve("examples/contracts/find_trains.json").toFile());
    ObjectNode request =
        asking("Find me a train from Bern to Lyon on 1 March, with one change at most.");
    declare(request, tool, "schema");
    return answered(
        "one",
        request,
        "find_trains",
        "{'origin':'Bern','destination':'Lyon','day':'2027-03-01','travelClass':null,'maxChanges':1}");
  }

  /** A browsing agent's eleventh turn. Each earlier result is a page's outline. */
  static Chat playwright(Path data) throws IOException {
    ObjectNode request = asking("Order the cheapest blue kettle in the shop.");
    JSON.readTree(data.resolve("tool-lists/playwright.json").toFile())
        .get("tools")
        .forEach(tool -> declare(request, tool, "inputSchema"));
    ArrayNode messages = request.withArray("messages");
    for (int turn = 0; turn < 10; turn++) {
      String target = "'element':'Product %d','target':'e%d'".formatted(turn, 10 + turn);
      messages.add(
          switch (turn % 3) {
            case 0 ->
                calling(
                    turn, "browser_navigate", "{'url':'https://shop.example/page/" + turn + "'}");
            case 1 ->
                calling(
                    turn, "browser_type", "{" + target + ",'text':'blue kettle','submit':true}");
            default -> calling(turn, "browser_click", "{" + target + "}");
          });
      String outline =
          IntStream.range(35 * turn, 35 * (turn + 1))
              .mapToObj(
                  line ->
                      "  - link \"Kettle no. %d, 1.7 l, € %d.90\" [ref=e%d] [cursor=pointer]:\n    - /url: /p/%d"
                          .formatted(line, 20 + line % 70, line, line))
              .collect(Collectors.joining("\n"));
      messages
          .addObject()
          .put("role", "tool")
          .put("tool_call_id", "call_" + turn)
          .put("content", outline);
    }
    return answered(
        "playwright",
        request,
        "browser_click",
        "{'element':'Buy','target':'e42','doubleClick':null,'button':'left','modifiers':null}");
  }

  /** A streamed answer of so many pieces of text, and then its two closing events. */
  static List<String> events(int count) {
    String chunk =
        "data: {"
            + HEAD
            + ",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":%s,\"logprobs\":null,\"finish_reason\":%s}]}\n\n";
    return Stream.concat(
            IntStream.range(0, count)
                .mapToObj(word -> chunk.formatted("{\"content\":\" word" + word + "\"}", "null")),
            Stream.of(chunk.formatted("{}", "\"stop\""), "data: [DONE]\n\n"))
        .toList();
  }

  /** The arguments of the first call in an answer. */
  static JsonNode arguments(String answer) throws IOException {
    return JSON.readTree(
        JSON.readTree(answer).at("/choices/0/message/tool_calls/0/function/arguments").asText());
  }

  private static ObjectNode asking(String question) {
    ObjectNode request = JSON.createObjectNode().put("model", "model");
    request.putArray("messages").addObject().put("role", "user").put("content", question);
    return request;
  }

  private static void declare(ObjectNode request, JsonNode tool, String schema) {
    ObjectNode function =
        request.withArray("tools").addObject().put("type", "function").putObject("function");
    function.set("name", tool.get("name"));
    function.set("description", tool.get("description"));
    function.set("parameters", tool.get(schema));
  }

  private static ObjectNode calling(int turn, String tool, String arguments) {
    ObjectNode message = JSON.createObjectNode().put("role", "assistant").putNull("content");
    message
        .putArray("tool_calls")
        .addObject()
        .put("id", "call_" + turn)
        .put("type", "function")
        .putObject("function")
        .put("name", tool)
        .put("arguments", arguments.replace('\'', '"'));
    return message;
  }

  private static Chat answered(String name, ObjectNode request, String tool, String arguments)
      throws IOException {
    String answer =
        "{%s,\"object\":\"chat.completion\",\"choices\":[{\"index\":0,\"message\":%s,\"finish_reason\":\"tool_calls\"}],\"usage\":{\"prompt_tokens\":120,\"completion_tokens\":30,\"total_tokens\":150}}"
            .formatted(HEAD, calling(99, tool, arguments));
    return new Chat(name, request, answer, ((ObjectNode) arguments(answer)).removeNulls());
  }
}

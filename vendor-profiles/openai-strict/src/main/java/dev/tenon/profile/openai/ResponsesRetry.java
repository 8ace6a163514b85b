package dev.tenon.profile.openai;

import static dev.tenon.spi.protocol.JsonParts.append;
import static dev.tenon.spi.protocol.JsonParts.edit;
import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.only;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;
import static dev.tenon.spi.protocol.JsonParts.without;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.spi.protocol.AnswerContext;
import dev.tenon.spi.protocol.Correction;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes the request to the Responses API that follows a rejected turn. */
final class ResponsesRetry {
  private static final String INPUT = "input";
  private static final String CALL_ID = "call_id";

  /** The items that are valid without an id. With it, the vendor demands their reasoning too. */
  private static final Set<String> NEED_NO_ID =
      Set.of(ResponsesOutput.FUNCTION_CALL, "custom_tool_call", ResponsesOutput.MESSAGE);

  private ResponsesRetry() {}

  static JsonObject request(
      JsonObject request, List<JsonObject> output, Correction correction, AnswerContext context) {
    List<JsonObject> turn = new ArrayList<>();
    List<JsonObject> results = new ArrayList<>();
    Set<Integer> unanswered = new HashSet<>();
    Iterator<String> texts = correction.results().iterator();
    for (JsonObject item : output) {
      JsonObject said =
          ResponsesOutput.is(item, ResponsesOutput.FUNCTION_CALL)
              ? replayed(item, turn.size(), context)
              : item;
      if (ResponsesOutput.isCall(said)) {
        result(said, texts.next()).ifPresentOrElse(results::add, () -> unanswered.add(turn.size()));
      }
      turn.add(said);
    }
    if (correction.results().isEmpty()) {
      results.add(userMessage(JsonValues.string(correction.message())));
    }
    if (has(request, "conversation")) {
      if (!unanswered.isEmpty()) {
        throw new TenonException(
            Code.INVALID_REQUEST,
            "a call was rejected, and the model cannot be asked again, because the conversation now holds a call of a built-in tool that only the client can answer");
      }
      // The vendor has stored the input and the turn.
      return with(request, INPUT, JsonValues.array(results));
    }
    JsonObject listed =
        request.get(INPUT) instanceof JsonString text
            ? append(request, INPUT, List.of(userMessage(text)))
            : request;
    List<JsonObject> added = sendable(turn, unanswered, request.getBoolean("store", true));
    added.addAll(results);
    return append(listed, INPUT, added);
  }

  private static JsonObject replayed(JsonObject call, int index, AnswerContext context) {
    JsonObject said = OpenAiProtocol.replayed(call, context);
    return text(said, CALL_ID).isEmpty()
        ? with(said, CALL_ID, "call_" + context.attempt() + "_" + index)
        : said;
  }

  /**
   * The turn without the calls that have no result, and without reasoning that would be refused.
   */
  private static List<JsonObject> sendable(
      List<JsonObject> turn, Set<Integer> unanswered, boolean isStored) {
    Set<Integer> orphans = ResponsesOutput.orphans(turn, unanswered::contains);
    List<JsonObject> items = new ArrayList<>();
    boolean lacksReasoning = false;
    for (int index = 0; index < turn.size(); index++) {
      JsonObject item = turn.get(index);
      if (ResponsesOutput.is(item, ResponsesOutput.REASONING)
          && (orphans.contains(index)
              || index == turn.size() - 1
              || !(isStored || has(item, "encrypted_content")))) {
        lacksReasoning = true;
      } else if (!unanswered.contains(index)) {
        items.add(
            lacksReasoning && NEED_NO_ID.contains(text(item, "type")) ? without(item, "id") : item);
      }
    }
    return items;
  }

  /** Empty if the result cannot be a text, as with a screenshot. */
  private static Optional<JsonObject> result(JsonObject call, String text) {
    String type = text(call, "type");
    JsonObjectBuilder result =
        JsonValues.object()
            .add("type", type + "_output")
            .addAll(edit(only(call, CALL_ID, "caller")));
    return Optional.ofNullable(
            switch (type) {
              case ResponsesOutput.FUNCTION_CALL, "custom_tool_call", "local_shell_call" ->
                  result.add("output", text);
              case "apply_patch_call" -> result.add("status", "failed").add("output", text);
              case "shell_call" -> result.add("output", JsonValues.array(List.of(exit(text))));
              case "tool_search_call" ->
                  result
                      .add("type", "tool_search_output")
                      .add("execution", "client")
                      .add("tools", JsonValue.EMPTY_JSON_ARRAY);
              case "mcp_approval_request" ->
                  result
                      .add("type", "mcp_approval_response")
                      .add("approval_request_id", text(call, "id"))
                      .add("approve", false)
                      .add("reason", text);
              default -> null;
            })
        .map(JsonObjectBuilder::build);
  }

  private static JsonObject exit(String error) {
    return JsonValues.object()
        .add("stdout", "")
        .add("stderr", error)
        .add("outcome", JsonValues.object().add("type", "exit").add("exit_code", 1))
        .build();
  }

  private static JsonObject userMessage(JsonValue content) {
    return JsonValues.object().add("role", "user").add("content", content).build();
  }
}

package dev.tenon.benchmarks;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;

/**
 * A protocol of the gateway, as the two ends of {@link FaultsRow} speak it. A turn is some text and
 * one call. In the templates, single quotes stand for double ones.
 */
enum VendorApi {
  CHAT(
      "openai-strict",
      "/v1/chat/completions",
      "{'model':'m','stream':$STREAM,'messages':[{'role':'user','content':'$TEXT'}],'tools':[{'type':'function','function':{'name':'$NAME','parameters':$SCHEMA}}]}",
      "{'id':'$ID','choices':[{'index':0,'message':{'role':'assistant','content':'$TEXT','tool_calls':[{'id':'$CALL','type':'function','function':{'name':'$NAME','arguments':'$HEAD$TAIL'}}]},'finish_reason':'tool_calls'}]}",
      """
      {'id':'$ID','choices':[{'index':0,'delta':{'role':'assistant','content':'$TEXT'}}]}
      {'id':'$ID','choices':[{'index':0,'delta':{'tool_calls':[{'index':0,'id':'$CALL','type':'function','function':{'name':'$NAME','arguments':'$HEAD'}}]}}]}
      {'id':'$ID','choices':[{'index':0,'delta':{'tool_calls':[{'index':0,'function':{'arguments':'$TAIL'}}]}}]}
      {'id':'$ID','choices':[{'index':0,'delta':{},'finish_reason':'tool_calls'}]}
      """),
  RESPONSES(
      "openai-strict",
      "/v1/responses",
      "{'model':'m','stream':$STREAM,'input':[{'role':'user','content':'$TEXT'}],'tools':[{'type':'function','name':'$NAME','parameters':$SCHEMA}]}",
      "{'id':'$ID','status':'completed','output':[{'type':'message','id':'m','role':'assistant','content':[{'type':'output_text','text':'$TEXT'}]},{'type':'function_call','id':'f','call_id':'$CALL','name':'$NAME','arguments':'$HEAD$TAIL'}]}",
      """
      {'type':'response.created','response':{'id':'$ID','status':'in_progress','output':[]}}
      {'type':'response.output_item.added','output_index':0,'item':{'type':'message','id':'m','role':'assistant','content':[]}}
      {'type':'response.output_text.delta','output_index':0,'item_id':'m','content_index':0,'delta':'$TEXT'}
      {'type':'response.output_item.added','output_index':1,'item':{'type':'function_call','id':'f','call_id':'$CALL','name':'$NAME','arguments':''}}
      {'type':'response.function_call_arguments.delta','output_index':1,'item_id':'f','delta':'$HEAD'}
      {'type':'response.function_call_arguments.done','output_index':1,'item_id':'f','name':'$NAME','arguments':'$HEAD$TAIL'}
      {'type':'response.completed','response':$WHOLE}
      """),
  MESSAGES(
      "anthropic-strict",
      "/v1/messages",
      "{'model':'m','stream':$STREAM,'messages':[{'role':'user','content':'$TEXT'}],'tools':[{'name':'$NAME','input_schema':$SCHEMA}]}",
      "{'id':'$ID','role':'assistant','content':[{'type':'text','text':'$TEXT'},{'type':'tool_use','id':'$CALL','name':'$NAME','input':$OBJECT}],'stop_reason':'tool_use'}",
      """
      {'type':'message_start','message':{'id':'$ID','role':'assistant','content':[]}}
      {'type':'content_block_start','index':0,'content_block':{'type':'text','text':''}}
      {'type':'content_block_delta','index':0,'delta':{'type':'text_delta','text':'$TEXT'}}
      {'type':'content_block_stop','index':0}
      {'type':'content_block_start','index':1,'content_block':{'type':'tool_use','id':'$CALL','name':'$NAME','input':{}}}
      {'type':'content_block_delta','index':1,'delta':{'type':'input_json_delta','partial_json':'$HEAD'}}
      {'type':'content_block_delta','index':1,'delta':{'type':'input_json_delta','partial_json':'$TAIL'}}
      {'type':'content_block_stop','index':1}
      {'type':'message_delta','delta':{'stop_reason':'tool_use'}}
      """),
  GEMINI(
      "gemini",
      "/v1beta/models/m:generateContent",
      "{'contents':[{'role':'user','parts':[{'text':'$TEXT'}]}],'tools':[{'functionDeclarations':[{'name':'$NAME','parametersJsonSchema':$SCHEMA}]}]}",
      "{'responseId':'$ID','candidates':[{'content':{'role':'model','parts':[{'text':'$TEXT'},{'functionCall':{'id':'$CALL','name':'$NAME','args':$OBJECT}}]},'finishReason':'STOP'}]}",
      """
      {'responseId':'$ID','candidates':[{'content':{'role':'model','parts':[{'text':'$TEXT'}]}}]}
      {'responseId':'$ID','candidates':[{'content':{'role':'model','parts':[{'functionCall':{'id':'$CALL','name':'$NAME','args':$OBJECT}}]}}]}
      {'responseId':'$ID','candidates':[{'finishReason':'STOP'}]}
      """);

  /** A call as the client reads it. */
  record Call(String name, String arguments) {}

  final String profile;
  final String request;
  final String answer;

  private final String path;
  private final String events;

  VendorApi(String profile, String path, String request, String answer, String events) {
    this.profile = profile;
    this.path = path;
    this.request = request.replace('\'', '"');
    this.answer = answer.replace('\'', '"');
    this.events = events.replace("$WHOLE", answer).replace('\'', '"');
  }

  String path(boolean isStreamed) {
    return isStreamed ? path.replace(":generateContent", ":streamGenerateContent?alt=sse") : path;
  }

  /** The lines of each event. The answer is whole only with the last. */
  List<String> events() {
    return events
        .lines()
        .map(data -> data.replaceFirst("^(?=\\{\"type\":\"([^\"]+))", "event: $1\ndata: "))
        .map(lines -> lines.startsWith("{") ? "data: " + lines : lines)
        .toList();
  }

  /** The calls in an answer or in its events. Fragments are joined, since a turn has one call. */
  List<Call> calls(List<JsonNode> messages, boolean isStreamed) {
    Stream<Call> calls =
        switch (this) {
          case CHAT -> Stream.of(new Call(joined(messages, "name"), joined(messages, "arguments")));
          case MESSAGES ->
              Stream.of(
                  new Call(
                      joined(messages, "name"),
                      joined(messages, isStreamed ? "partial_json" : "input")));
          case RESPONSES ->
              whole(messages, "arguments").filter(call -> !call.arguments.isEmpty()).distinct();
          case GEMINI -> whole(messages, "args");
        };
    return calls.filter(call -> !call.equals(new Call("", ""))).toList();
  }

  private static Stream<Call> whole(List<JsonNode> messages, String arguments) {
    return messages.stream()
        .flatMap(message -> message.findParents(arguments).stream())
        .map(call -> new Call(call.path("name").asText(), text(call.get(arguments))));
  }

  private static String joined(List<JsonNode> messages, String member) {
    return messages.stream()
        .flatMap(message -> message.findValues(member).stream())
        .map(VendorApi::text)
        .collect(joining());
  }

  private static String text(JsonNode value) {
    return value.isTextual() ? value.asText() : value.toString();
  }
}

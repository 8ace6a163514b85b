package dev.tenon.fuzz;

import static dev.tenon.fuzz.Library.TENON;
import static dev.tenon.fuzz.Library.member;
import static dev.tenon.fuzz.Library.require;

import dev.tenon.api.JsonValues;
import dev.tenon.cli.mcp.InProcessWrapper;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The MCP wrapper, on a session whose lines are edited, repeated, reordered, batched or damaged.
 */
record WrapperTarget(String name) implements Target {
  private static final JsonObject TOOL =
      Library.json(
              """
              {'name':'a/b','inputSchema':{'type':'object','required':['a'],'additionalProperties':false,
               'properties':{'a':{'type':'integer','minimum':1},'b':{'additionalProperties':{'type':'string'}}}},
               'outputSchema':{'type':'object','required':['k'],'properties':{'k':{'type':'integer'}}}}""")
          .asJsonObject();

  private static final String SESSION =
      """
      client {'id':0,'method':'initialize','params':{'protocolVersion':'2025-11-25'}}
      server {'id':0,'result':{'protocolVersion':'2025-11-25'}}
      client {'id':1,'method':'tools/list'}
      server {'id':1,'result':{'tools':[TOOL]}}
      client {'id':2,'method':'tools/call','params':{'name':'a/b','arguments':{'a':1,'b':{'c':'d'}}}}
      server {'id':2,'result':{'content':[],'structuredContent':{'k':1}}}
      server {'method':'notifications/tools/list_changed'}
      client {'id':'3','method':'tools/call','params':{'name':'a/b','arguments':{'a':'2'},'task':{}}}
      client {'id':4,'method':'tools/call','params':{'name':'a/b','arguments':{'a':0,'b':'MARKER'}}}
      client {'method':'notifications/cancelled','params':{'requestId':4}}
      server {'id':'OWN','result':{'tools':[],'nextCursor':'c'}}
      server {'id':'OWN','result':{'tools':[TOOL]}}
      server {'id':'3','result':{'task':{'taskId':'t'}}}
      client {'id':5,'method':'tasks/result','params':{'taskId':'t'}}
      server {'id':5,'result':{'content':[],'structuredContent':{'k':'MARKER'}}}
      client {'id':6,'method':'ping'}
      server {'id':6,'error':{'code':-32603,'message':'no'}}
      """;

  private static final List<JsonValue> LINES =
      SESSION
          .replace("TOOL", TOOL.toString())
          .replace("MARKER", Library.MARKER)
          .lines()
          .map(
              line ->
                  Library.json(line.replaceFirst("(\\w+) \\{(.*)", "{'$1':{'jsonrpc':'2.0',$2}")))
          .toList();

  @Override
  public JsonObject input(Dice dice, Seeds seeds) {
    List<JsonValue> lines = new ArrayList<>(LINES);
    for (int left = 1 + dice.below(4); left > 0; left--) {
      int at = dice.below(lines.size());
      String side = lines.get(at).asJsonObject().keySet().iterator().next();
      JsonValue message = member(lines.get(at).asJsonObject(), side);
      switch (dice.below(8)) {
        case 0 -> lines.remove(at);
        case 1 -> lines.add(at, dice.pick(lines));
        case 2 -> Collections.swap(lines, at, dice.below(lines.size()));
        case 3 -> {
          List<JsonValue> batch = new ArrayList<>(List.of(message));
          SdkReading.at(dice.pick(lines), side).forEach(batch::add);
          lines.set(at, Trees.object().add(side, Trees.array(batch)).build());
        }
        default ->
            lines.set(
                at,
                Trees.object()
                    .add(side, Edits.ofMessage(message, Trees.array(LINES), dice))
                    .build());
      }
    }
    return Trees.object()
        .add("lines", Trees.array(lines))
        .add("profile", dice.oneIn(2) ? "mcp" : dice.pick(Library.PROFILES))
        .build();
  }

  @Override
  public boolean check(JsonObject input) {
    InProcessWrapper wrapper = new InProcessWrapper(TENON, input.getString("profile"));
    boolean hasOtherTools = false;
    for (JsonValue line : SdkReading.at(input, "lines *").toList()) {
      SdkReading.at(line, "client").forEach(message -> wrapper.fromClient(bytes(message, "")));
      for (JsonValue message : SdkReading.at(line, "server").toList()) {
        byte[] text = bytes(message, ownId(wrapper));
        hasOtherTools |=
            messages(List.of(text))
                .flatMap(each -> SdkReading.at(each, "result tools *"))
                .anyMatch(tool -> !tool.equals(TOOL));
        wrapper.fromServer(text);
      }
    }
    if (hasOtherTools) {
      return false;
    }
    Library.requireNoMarker(wrapper.notes);
    for (JsonValue sent : messages(wrapper.toServer).toList()) {
      require(
          !SdkReading.string(sent, "method").equals("tools/call")
              || (SdkReading.string(sent, "params name").equals(TOOL.getString("name"))
                  && SdkReading.at(sent, "params arguments")
                      .anyMatch(arguments -> Library.accepts(TENON.admit(TOOL), arguments))),
          "a bad call reaches the server",
          sent.toString());
    }
    // The wrapper's own results and errors are those that start in this way.
    messages(wrapper.toClient)
        .flatMap(
            each ->
                Stream.concat(
                    SdkReading.at(each, "error message"),
                    SdkReading.at(each, "result content * text")))
        .filter(text -> text.toString().startsWith("\"Th"))
        .forEach(Library::requireNoMarker);
    return true;
  }

  /** A string stands for its content, and the id OWN for that of the wrapper's last request. */
  private static byte[] bytes(JsonValue message, String ownId) {
    String text = message instanceof JsonString line ? line.getString() : JsonWriter.text(message);
    return JsonValues.utf8(text.replace("OWN", ownId).replaceAll("[\r\n]", " "));
  }

  private static String ownId(InProcessWrapper wrapper) {
    return messages(wrapper.toServer)
        .map(each -> SdkReading.string(each, "id"))
        .filter(id -> id.startsWith("tenon-"))
        .reduce("", (earlier, later) -> later);
  }

  private static Stream<JsonValue> messages(List<byte[]> lines) {
    return lines.stream()
        .flatMap(line -> Library.secondReading(line).stream())
        .flatMap(value -> value instanceof JsonArray batch ? batch.stream() : Stream.of(value));
  }
}

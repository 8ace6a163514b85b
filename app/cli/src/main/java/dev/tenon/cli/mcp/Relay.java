package dev.tenon.cli.mcp;

import static dev.tenon.cli.mcp.RpcMessage.META;
import static jakarta.json.JsonValue.EMPTY_JSON_OBJECT;
import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.JsonValues;
import dev.tenon.api.PluginException;
import dev.tenon.api.TenonException;
import dev.tenon.api.ToolCalls;
import dev.tenon.api.Verdict;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Passes messages both ways. It compiles tool lists, and checks calls and their results. */
final class Relay {
  private static final String LIST_CHANGED = "notifications/tools/list_changed";
  private static final Set<String> READ_METHODS =
      Set.of(
          "initialize",
          "tools/list",
          "tools/call",
          "tasks/get",
          "tasks/result",
          "notifications/cancelled");

  private final ListedTools tools;
  private final BatchAnswers client;
  private final Consumer<RpcMessage> server;
  private final Consumer<String> notes;

  /** What to do with the answer to a request. It outlasts a cancellation, as an answer may. */
  private final Map<String, UnaryOperator<RpcMessage>> onAnswer = new HashMap<>();

  private final Map<String, ListedTool.Usable> tasks = new HashMap<>();

  /** A call of a tool that is not known yet, and the requests that must not overtake it. */
  private final List<RpcMessage> waiting = new ArrayList<>();

  private @Nullable ToolPages listing;
  private CompletableFuture<Boolean> listed = CompletableFuture.completedFuture(true);
  private String negotiated = "";

  Relay(
      ListedTools tools,
      Consumer<RpcMessage> client,
      Consumer<RpcMessage> server,
      Consumer<String> notes) {
    this.tools = tools;
    this.client = new BatchAnswers(client);
    this.server = server;
    this.notes = notes;
  }

  synchronized CompletableFuture<Boolean> noCallWaits() {
    return listed;
  }

  synchronized void fromClient(RpcMessage message) {
    if (message.value() instanceof JsonArray
        && (!message.exact()
            || message.members().stream().anyMatch(each -> READ_METHODS.contains(each.method())))) {
      client.expect(message.members());
      message.members().forEach(this::fromClientAlone);
    } else {
      fromClientAlone(message);
    }
  }

  private void fromClientAlone(RpcMessage message) {
    if (!message.isJson()) {
      client.send(message.error(RpcMessage.PARSE_ERROR, "Parse error"));
    } else if (!message.exact() && message.isRequest()) {
      client.send(
          message.error(
              RpcMessage.INVALID_REQUEST,
              "The request's JSON has more than one reading, as with a repeated key"));
    } else if (listing != null && message.isRequest() && !message.method().equals("ping")) {
      waiting.add(message);
    } else if (isCall(message)) {
      call(message);
    } else if (message.isRequest()) {
      forward(message);
    } else if (!message.method().equals("notifications/cancelled")
        || !cancelHere(message.key("params", "requestId"))) {
      server.accept(message);
    }
  }

  private static boolean isCall(RpcMessage message) {
    return message.method().equals("tools/call");
  }

  private void forward(RpcMessage request) {
    String key = request.key("id");
    ListedTool.Usable task = tasks.get(request.text("params", "taskId"));
    onAnswer.remove(key);
    if (request.method().equals("initialize")) {
      onAnswer.put(
          key,
          answer -> {
            negotiated = answer.text("result", "protocolVersion");
            return answer;
          });
    } else if (request.method().equals("tools/list")) {
      onAnswer.put(key, answer -> page(request, answer));
    } else if (task != null && request.method().equals("tasks/result")) {
      onAnswer.put(key, answer -> checked(answer, task, revision(request), "result"));
    } else if (task != null && request.method().equals("tasks/get")) {
      onAnswer.put(key, answer -> checked(answer, task, revision(request), "result", "result"));
    }
    server.accept(request);
  }

  /** Whether the request was one that the server has not seen. */
  private boolean cancelHere(String key) {
    client.settle(key);
    boolean unseen = waiting.removeIf(call -> call.key("id").equals(key));
    if (unseen && waiting.stream().noneMatch(Relay::isCall)) {
      endListing(call -> {});
    }
    return unseen;
  }

  private void call(RpcMessage call) {
    if (!call.isRequest()) {
      notes.accept("tenon: dropped a tools/call without an id");
    } else if (tools.find(call.text("params", "name")) != null) {
      judge(call);
    } else {
      // Even after a whole list: a server may gain a tool without a notice.
      waiting.add(call);
      listed = new CompletableFuture<>();
      listing = new ToolPages(identity(call));
      server.accept(listing.first());
    }
  }

  /** What a request must say about its client where there is no handshake. */
  private static JsonObject identity(RpcMessage call) {
    JsonObjectBuilder meta = JsonValues.object();
    for (String name : List.of("protocolVersion", "clientCapabilities", "clientInfo")) {
      JsonValue value = call.at("params", "_meta", META + name);
      if (value != null) {
        meta.add(META + name, value);
      }
    }
    return meta.build();
  }

  private void judge(RpcMessage call) {
    ListedTool found = tools.find(call.text("params", "name"));
    if (found instanceof ListedTool.Usable tool) {
      try {
        judge(call, tool);
      } catch (TenonException | PluginException e) {
        refuse(
            call,
            "The tool was not called, because the call could not be checked: " + e.getMessage());
      }
    } else if (found instanceof ListedTool.Unusable tool) {
      refuse(call, "This tool cannot be used, so do not try again: " + tool.reason());
    } else {
      client.send(
          call.error(RpcMessage.INVALID_PARAMS, "Unknown tool; tools/list has their names"));
    }
  }

  private void judge(RpcMessage call, ListedTool.Usable tool) {
    JsonValue given = call.at("params", "arguments");
    JsonValue arguments = given == null || given.equals(JsonValue.NULL) ? EMPTY_JSON_OBJECT : given;
    Verdict verdict = tool.judgeArguments(arguments);
    if (verdict instanceof Verdict.Accepted accepted) {
      JsonValue decoded = requireNonNullElse(accepted.instance(), arguments);
      RpcMessage named = call.with(JsonValues.string(tool.name()), "params", "name");
      onAnswer.remove(call.key("id"));
      if (tool.hasOutputSchema()) {
        String revision = revision(call);
        onAnswer.put(call.key("id"), answer -> result(answer, tool, revision));
      }
      server.accept(
          given == null && decoded.equals(arguments)
              ? named
              : named.with(decoded, "params", "arguments"));
    } else if (verdict instanceof Verdict.Rejected rejected) {
      refuse(call, ToolCalls.feedback(rejected));
    }
  }

  /** A client that asked for a task can read only a task or a protocol error. */
  private void refuse(RpcMessage call, String text) {
    client.send(
        call.at("params", "task") instanceof JsonObject
            ? call.error(RpcMessage.INVALID_PARAMS, text)
            : call.result(ToolResults.error(text, revision(call))));
  }

  synchronized void fromServer(RpcMessage message) {
    if (message.members().stream().anyMatch(this::concernsTools)) {
      message.members().forEach(this::fromServerAlone);
    } else {
      client.send(message);
    }
  }

  private boolean concernsTools(RpcMessage message) {
    return onAnswer.containsKey(message.answered())
        || ToolPages.isOwnAnswer(message)
        || message.method().equals(LIST_CHANGED)
        || tasks.containsKey(message.text("params", "taskId"));
  }

  private void fromServerAlone(RpcMessage message) {
    if (ToolPages.isOwnAnswer(message)) {
      if (listing != null && listing.awaits(message)) {
        ownPage(listing, message);
      }
      return;
    }
    if (message.method().equals(LIST_CHANGED)) {
      tools.forget();
      if (listing != null) {
        listing.outdate();
      }
    }
    UnaryOperator<RpcMessage> change = onAnswer.remove(message.answered());
    ListedTool.Usable task = tasks.get(message.text("params", "taskId"));
    if (change != null) {
      client.send(change.apply(message));
    } else {
      client.send(
          task == null
              ? message
              : checked(message, task, RpcMessage.STATELESS_REVISION, "params", "result"));
    }
  }

  private RpcMessage page(RpcMessage request, RpcMessage answer) {
    if (!(answer.at("result", "tools") instanceof JsonArray page)) {
      return answer;
    }
    if (request.text("params", "cursor").isEmpty()) {
      tools.forget();
    }
    try {
      return answer.with(tools.add(page, revision(request)), "result", "tools");
    } catch (TenonException | PluginException e) {
      return answer.error(
          RpcMessage.INTERNAL_ERROR, "The tools could not be compiled: " + e.getMessage());
    }
  }

  private void ownPage(ToolPages pages, RpcMessage answer) {
    try {
      Optional<RpcMessage> next = pages.next(answer);
      if (next.isPresent()) {
        server.accept(next.get());
        return;
      }
      tools.forget();
      pages.pages().forEach(page -> tools.add(page, revision(waiting.get(0))));
    } catch (TenonException | PluginException e) {
      endListing(
          call -> {
            if (tools.find(call.text("params", "name")) != null) {
              judge(call);
            } else {
              client.send(
                  call.error(
                      RpcMessage.INTERNAL_ERROR, "The call cannot be checked: " + e.getMessage()));
            }
          });
      return;
    }
    endListing(this::judge);
  }

  private void endListing(Consumer<RpcMessage> eachCall) {
    for (RpcMessage request : waiting) {
      if (isCall(request)) {
        eachCall.accept(request);
      } else {
        forward(request);
      }
    }
    waiting.clear();
    listing = null;
    listed.complete(true);
  }

  private RpcMessage result(RpcMessage answer, ListedTool.Usable tool, String revision) {
    String task =
        answer.text("result", "resultType").equals("task") && answer.at("result", "taskId") != null
            ? answer.text("result", "taskId")
            : answer.text("result", "task", "taskId");
    if (task.isEmpty() || answer.at("result", "structuredContent") != null) {
      return checked(answer, tool, revision, "result");
    }
    tasks.put(task, tool);
    return checked(answer, tool, revision, "result", "result");
  }

  private static RpcMessage checked(
      RpcMessage message, ListedTool.Usable tool, String revision, String... path) {
    JsonValue result = message.at(path);
    return result == null
        ? message
        : message.with(ToolResults.checked(result, message.exact(), tool, revision), path);
  }

  private String revision(RpcMessage request) {
    String stated = request.text("params", "_meta", META + "protocolVersion");
    return stated.isEmpty() ? negotiated : stated;
  }
}

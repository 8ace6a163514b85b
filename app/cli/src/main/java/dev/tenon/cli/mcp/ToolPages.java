package dev.tenon.cli.mcp;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Follows a server's tool list to its last page, under ids that no client uses. */
final class ToolPages {
  private static final int MOST_PAGES = 1000;
  private static final String PREFIX = "tenon-" + UUID.randomUUID() + "-";

  private final JsonObject meta;
  private final List<JsonArray> pages = new ArrayList<>();
  private String awaited = "";
  private int requests;
  private boolean changed;

  /** The {@code _meta} is sent with each request, unless it is empty. */
  ToolPages(JsonObject meta) {
    this.meta = meta;
  }

  static boolean isOwnAnswer(RpcMessage message) {
    return !message.answered().isEmpty() && message.text("id").startsWith(PREFIX);
  }

  RpcMessage first() {
    pages.clear();
    changed = false;
    return request("");
  }

  boolean awaits(RpcMessage answer) {
    return isOwnAnswer(answer) && answer.text("id").equals(awaited);
  }

  /** The server has said that its list changed, so the pages so far are out of date. */
  void outdate() {
    changed = !pages.isEmpty();
  }

  /** Takes a page, and gives the request for the next one. Throws if there is no whole list. */
  Optional<RpcMessage> next(RpcMessage answer) {
    if (requests > MOST_PAGES) {
      throw failure("has more than " + MOST_PAGES + " pages");
    }
    if (changed) {
      return Optional.of(first());
    }
    if (!answer.exact() || !(answer.at("result", "tools") instanceof JsonArray tools)) {
      String code = answer.key("error", "code");
      throw failure(
          code.isEmpty()
              ? "cannot be read"
              : "was refused with error " + answer.at("error", "code"));
    }
    pages.add(tools);
    return Optional.of(answer.text("result", "nextCursor"))
        .filter(cursor -> !cursor.isEmpty())
        .map(this::request);
  }

  List<JsonArray> pages() {
    return pages;
  }

  List<JsonValue> tools() {
    return pages.stream().flatMap(List::stream).toList();
  }

  private RpcMessage request(String cursor) {
    JsonObjectBuilder params = JsonValues.object();
    if (!cursor.isEmpty()) {
      params.add("cursor", cursor);
    }
    if (!meta.isEmpty()) {
      params.add("_meta", meta);
    }
    requests++;
    awaited = PREFIX + UUID.randomUUID();
    return RpcMessage.request(awaited, "tools/list", params.build());
  }

  private static TenonException failure(String what) {
    return new TenonException(Code.INVALID_REQUEST, "the server's tool list " + what);
  }
}

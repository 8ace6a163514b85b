package dev.tenon.cli.mcp;

import static dev.tenon.api.JsonValues.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.NdjsonLines;
import dev.tenon.api.Pointers;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonReader;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line of JSON-RPC: a message or a batch.
 *
 * @param value JSON's null for a line that is not JSON
 * @param line the bytes that arrived; null for a message that was made or changed here
 * @param exact false if readers may differ about the value, as they do for a repeated key
 */
@SuppressWarnings("ArrayRecordComponent") // Handed over, never compared.
record RpcMessage(JsonValue value, byte @Nullable [] line, boolean exact) {
  static final int PARSE_ERROR = -32700;
  static final int INVALID_REQUEST = -32600;
  static final int UNKNOWN_METHOD = -32601;
  static final int INVALID_PARAMS = -32602;
  static final int INTERNAL_ERROR = -32603;

  /** The prefix of the protocol's own keys in {@code _meta}. */
  static final String META = "io.modelcontextprotocol/";

  /** From this revision on there is no handshake, and each result states its type. */
  static final String STATELESS_REVISION = "2026-07-28";

  private static final int LONGEST_LINE = 1 << 30;

  private static final String ENVELOPE_MEMBER =
      "\\s*\"(?:jsonrpc|id)\"\\s*:\\s*(?:-?\\d+|\"[^\"]*\")\\s*";
  private static final Pattern ANSWER_START =
      Pattern.compile("\\s*\\{(?:" + ENVELOPE_MEMBER + ",){0,2}\\s*\"(?:result|error)\"\\s*:");
  private static final Pattern ANSWER_END =
      Pattern.compile("(?:," + ENVELOPE_MEMBER + "){1,2}}\\s*$");

  /** What is only relayed, such as a large image, is not held to the engine's limits. */
  private static final Tenon READER =
      Tenon.builder()
          .limits(new Limits(LONGEST_LINE, 1000, 10_000, 1, 1L << 40, 0))
          .onlyPlugins()
          .build();

  /** Hands over each line on a new thread, and then says that the stream has ended. */
  static void readAll(InputStream in, Consumer<RpcMessage> each, Runnable atEnd) {
    Runnable work =
        () -> {
          try {
            NdjsonLines lines = new NdjsonLines(in, LONGEST_LINE);
            for (NdjsonLines.Line next = lines.next(); next != null; next = lines.next()) {
              byte[] text = next.text();
              each.accept(text == null ? of(JsonValue.NULL) : read(text));
            }
          } catch (IOException | UncheckedIOException closed) {
            // One side has gone, which ends the stream like any other end.
          } finally {
            atEnd.run();
          }
        };
    Thread thread = new Thread(null, work, "mcp-reader", 64 << 20);
    thread.setDaemon(true);
    // The class only: a message may quote an argument.
    thread.setUncaughtExceptionHandler(
        (failed, e) -> System.err.println("tenon failed unexpectedly: " + e.getClass().getName()));
    thread.start();
  }

  static RpcMessage read(byte[] line) {
    try {
      return new RpcMessage(READER.parse(line), line, true);
    } catch (TenonException inexact) {
      // A lenient reader may still find the id, so that nobody waits for an answer in vain.
      try (JsonReader reader =
          JsonValues.JSON.createReader(new StringReader(new String(line, UTF_8)))) {
        return new RpcMessage(reader.readValue(), null, false);
      } catch (RuntimeException notJson) {
        return unreadable(new String(line, UTF_8));
      }
    }
  }

  /** An answer whose content cannot be read, as with NaN, becomes an error under its id. */
  private static RpcMessage unreadable(String line) {
    Matcher start = ANSWER_START.matcher(line);
    if (!start.lookingAt()) {
      return of(JsonValue.NULL);
    }
    Matcher end = ANSWER_END.matcher(line).region(Math.max(0, line.length() - 500), line.length());
    String rest = !start.group().contains("\"id\"") && end.find() ? end.group() : "}";
    try {
      RpcMessage envelope = of(READER.parse(JsonValues.utf8(start.group() + "0" + rest)));
      return envelope.isRpc() && envelope.at("id") != null
          ? envelope.error(INTERNAL_ERROR, "The answer is not JSON that can be read")
          : of(JsonValue.NULL);
    } catch (TenonException e) {
      return of(JsonValue.NULL);
    }
  }

  boolean isJson() {
    return value.getValueType() != JsonValue.ValueType.NULL;
  }

  static RpcMessage of(JsonValue value) {
    return new RpcMessage(value, null, true);
  }

  static RpcMessage request(String id, String method, JsonObject params) {
    return of(
        object()
            .add("jsonrpc", "2.0")
            .add("id", id)
            .add("method", method)
            .add("params", params)
            .build());
  }

  static RpcMessage notification(String method) {
    return of(object().add("jsonrpc", "2.0").add("method", method).build());
  }

  /** A result under this message's id. */
  RpcMessage result(JsonValue result) {
    return answer("result", result);
  }

  /** An error under this message's id. */
  RpcMessage error(int code, String message) {
    return answer("error", object().add("code", code).add("message", message).build());
  }

  private RpcMessage answer(String member, JsonValue content) {
    JsonValue id = at("id");
    return of(
        object()
            .add("jsonrpc", "2.0")
            .add("id", id == null ? JsonValue.NULL : id)
            .add(member, content)
            .build());
  }

  /** This message with one value replaced. If that changes nothing, it keeps its bytes. */
  RpcMessage with(JsonValue replacement, String... path) {
    return replacement.equals(at(path)) ? this : of(replaced(value, List.of(path), replacement));
  }

  private static JsonValue replaced(
      @Nullable JsonValue parent, List<String> path, JsonValue replacement) {
    if (path.isEmpty()) {
      return replacement;
    }
    JsonObject members = parent instanceof JsonObject given ? given : JsonValue.EMPTY_JSON_OBJECT;
    return JsonValues.JSON
        .createObjectBuilder(members)
        .add(
            path.get(0),
            replaced(members.get(path.get(0)), path.subList(1, path.size()), replacement))
        .build();
  }

  byte[] bytes() {
    return line == null ? JsonValues.bytes(value) : line;
  }

  /** The members of a batch, or else this message. One batch within another hides none. */
  List<RpcMessage> members() {
    return value instanceof JsonArray batch
        ? batch.stream()
            .flatMap(each -> new RpcMessage(each, null, exact).members().stream())
            .toList()
        : List.of(this);
  }

  /** False for a log line, even one in JSON. */
  boolean isRpc() {
    return members().stream().anyMatch(each -> each.at("jsonrpc") != null);
  }

  boolean isRequest() {
    return at("method") != null && at("id") != null;
  }

  /** The key of the request that this answers; empty if it is no answer. */
  String answered() {
    return at("method") == null ? key("id") : "";
  }

  String method() {
    return text("method");
  }

  @Nullable JsonValue at(String... path) {
    return Pointers.follow(value, List.of(path));
  }

  /** The string at this path; empty if there is none. */
  String text(String... path) {
    return at(path) instanceof JsonString text ? text.getString() : "";
  }

  /** The id at this path as a key, in which 1 equals 1.0 and not "1"; empty if there is none. */
  String key(String... path) {
    JsonValue id = at(path);
    if (id instanceof JsonNumber number) {
      return number.bigDecimalValue().stripTrailingZeros().toString();
    }
    return id == null ? "" : JsonValues.text(id);
  }
}

package dev.tenon.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.ExchangeException;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.spi.protocol.Call;
import dev.tenon.spi.protocol.EventRelay;
import dev.tenon.spi.protocol.Protocol;
import dev.tenon.spi.protocol.Turn;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What must hold for one case, and for the cases that can be derived from it. */
final class ExchangeChecks {
  static final String CALL = "a call";
  static final String RETRY = "a second attempt";
  static final String STRUCTURED = "a structured answer";
  static final String CUT_OFF = "a cut-off";

  private static final String MARKER = "PRIVATE";
  private static final String UNKNOWN =
      "{\"b\":1.50,\"a\":[1E+2,-0.0,1e400,123456789012345678901234567890],\"c\":\"\\u00e9\\/\"}";

  private final Tenon engine;
  private final Protocol protocol;
  private final ExchangeCase input;
  private final ExchangeRun run;

  ExchangeChecks(Tenon engine, Protocol protocol, ExchangeCase input) {
    this.engine = engine;
    this.protocol = protocol;
    this.input = input;
    this.run = new ExchangeRun(engine, input);
  }

  void givesTheTranscript(boolean record) throws IOException {
    if (record) {
      Files.writeString(input.transcript(), run.transcript());
    }
    String hint = "record it with -Dtenon.record=" + protocol.id();
    assertTrue(Files.exists(input.transcript()), "the transcript is missing; " + hint);
    assertEquals(Files.readString(input.transcript()), run.transcript(), "if it is meant, " + hint);
  }

  void givesTheSameBytesAgain(Tenon secondEngine) {
    assertSame(new ExchangeRun(engine, input), "with the tools in the cache");
    assertSame(new ExchangeRun(secondEngine, input), "in another engine");
  }

  void ignoresFraming() {
    if (!run.isStreamed || !asksTheModel()) {
      return;
    }
    Map<String, UnaryOperator<String>> forms =
        Map.of(
            "LF", text -> text,
            "CRLF", text -> text.replace("\n", "\r\n"),
            "a byte order mark", text -> "\uFEFF" + text);
    forms.forEach(
        (name, form) -> {
          for (int size : new int[] {1, 2, 7, 100, 1 << 20}) {
            assertSame(
                new ExchangeRun(
                    engine, input, events -> split(form.apply(String.join("", events)), size)),
                "with %s in pieces of %d bytes".formatted(name, size));
          }
        });
  }

  private static List<byte[]> split(String text, int size) {
    byte[] bytes = text.getBytes(UTF_8);
    return IntStream.iterate(0, from -> from < bytes.length, from -> from + size)
        .mapToObj(from -> Arrays.copyOfRange(bytes, from, Math.min(bytes.length, from + size)))
        .toList();
  }

  private void assertSame(ExchangeRun other, String how) {
    assertEquals(run.sent, other.sent, "the upstream's requests differ " + how);
    assertEquals(run.received(), other.received(), "the client's answer differs " + how);
  }

  void deliversAllOrNothingOfACutStream() {
    if (!run.isStreamed || !asksTheModel()) {
      return;
    }
    ClientView client = new ClientView(protocol, input);
    List<JsonObject> answers = input.answers();
    for (int attempt = 0; attempt < answers.size(); attempt++) {
      List<JsonValue> events = Json.items(answers.get(attempt), "events");
      for (int count = 0; count < events.size(); count++) {
        JsonObject shorter = Json.object("events", events.subList(0, count));
        ExchangeRun cut =
            new ExchangeRun(engine, input.with("answers", replaced(answers, attempt, shorter)));
        String how =
            "with answer %d cut after event %d:\n%s"
                .formatted(attempt + 1, count, cut.transcript());
        if (cut.hasFailed()) {
          assertFailed(client, cut, how);
        } else if (client.relayed(cut).state() != EventRelay.State.FAILED) {
          assertValid(client, cut);
          if (!run.hasFailed() && client.relayed(run).state() == EventRelay.State.WHOLE) {
            assertEquals(client.turns(run), client.turns(cut), "the result differs " + how);
          }
        }
      }
    }
  }

  private static void assertFailed(ClientView client, ExchangeRun failed, String how) {
    assertEquals(EventRelay.State.FAILED, client.relayed(failed).state(), "no error shows " + how);
    assertEquals(List.of(), calls(client.turns(failed)), "a call is delivered " + how);
  }

  void passesAnUnknownMember() {
    if (!asksTheModel()) {
      return;
    }
    String member = "\"x_unknown\":" + UNKNOWN;
    String request = JsonValues.text(input.request()).replaceFirst("}$", "") + "," + member + "}";
    ExchangeRun other = new ExchangeRun(engine, input.with("request", request));
    assertEquals(run.sent.size(), other.sent.size(), "an unknown member changes the attempts");
    other.sent.forEach(each -> assertTrue(each.contains(member), "it is changed in " + each));
  }

  void deliversOnlyWhatIsValid() {
    if (run.sent.isEmpty() || !asksTheModel()) {
      return;
    }
    ClientView client = new ClientView(protocol, input);
    if (run.isStreamed
        && (run.hasFailed() || client.relayed(run).state() != EventRelay.State.WHOLE)) {
      assertFailed(client, run, "in a stream that failed");
    } else {
      assertValid(client, run);
    }
  }

  private void assertValid(ClientView client, ExchangeRun finished) {
    for (Turn turn : client.turns(finished)) {
      for (Call call : turn.calls()) {
        JsonValue tool = client.tools.get(List.of(call.group(), call.name()));
        if (call.arguments() != null && tool != null) {
          assertSatisfies(tool, call.arguments());
        } else if (call.arguments() != null) {
          assertTrue(
              client.hasUnlisted || client.builtIn.contains(call.name()), "unknown: " + call);
        }
      }
      if (client.format != null && isAnswer(turn)) {
        assertSatisfies(client.format, turn.text());
      }
    }
  }

  private void assertSatisfies(JsonValue contract, String json) {
    // The client gets the host's values too.
    AdmittedContract admitted = engine.admit(Json.without(contract.asJsonObject(), "hostFilled"));
    assertInstanceOf(
        Verdict.Accepted.class,
        admitted.validate(JsonValues.utf8(json), ValidateOptions.DEFAULTS),
        "the client's own schema rejects " + json);
  }

  /** Whichever part of an answer is spoilt, the error blames the upstream and does not quote it. */
  void keepsAnswersOutOfErrors() {
    for (JsonObject answer : input.answers()) {
      String member = answer.containsKey("events") ? "events" : "body";
      if (answer.containsKey("status")) {
        continue;
      }
      for (JsonValue marked : marked(answer.getOrDefault(member, JsonValue.NULL)).toList()) {
        JsonObject spoilt = Json.object(member, marked);
        ExchangeException failure =
            new ExchangeRun(engine, input.with("answers", List.of(spoilt), "attempts", 2)).failure;
        if (failure != null
            && (failure.status() == 500 || String.valueOf(failure.getMessage()).contains(MARKER))) {
          throw new AssertionError(
              "the error \"%s\" comes of %s".formatted(failure.getMessage(), spoilt));
        }
      }
    }
  }

  /** Copies in which one string has the marker at its end, or another value has it in its place. */
  private static Stream<JsonValue> marked(JsonValue value) {
    if (value instanceof JsonString text) {
      return Stream.of(Json.of(text.getString() + MARKER));
    }
    Stream<JsonValue> inside = Stream.of();
    if (value instanceof JsonObject object) {
      inside =
          object.entrySet().stream()
              .flatMap(
                  each ->
                      marked(each.getValue()).map(part -> Json.with(object, each.getKey(), part)));
    } else if (value instanceof JsonArray items) {
      inside =
          IntStream.range(0, items.size())
              .boxed()
              .flatMap(at -> marked(items.get(at)).map(part -> Json.of(replaced(items, at, part))));
    }
    return Stream.concat(Stream.of(Json.of(MARKER)), inside);
  }

  private static <T> List<T> replaced(List<T> items, int index, T item) {
    List<T> copy = new ArrayList<>(items);
    copy.set(index, item);
    return copy;
  }

  /** The essentials that this case shows. */
  Stream<String> covers() {
    if (run.hasFailed() || !asksTheModel()) {
      return Stream.of();
    }
    ClientView client = new ClientView(protocol, input);
    List<Turn> turns = client.turns(run);
    return Map.of(
            CALL,
            !calls(turns).isEmpty(),
            RETRY,
            run.sent.size() > 1,
            STRUCTURED,
            client.holdsText() && turns.stream().anyMatch(ExchangeChecks::isAnswer),
            CUT_OFF,
            turns.stream().anyMatch(turn -> turn.ending() == Turn.Ending.STOPPED))
        .entrySet()
        .stream()
        .filter(Map.Entry::getValue)
        .map(each -> each.getKey() + (run.isStreamed ? ", streamed" : ", whole"));
  }

  private boolean asksTheModel() {
    return input.method().equals("POST") && protocol.handles(input.path());
  }

  private static boolean isAnswer(Turn turn) {
    return turn.calls().isEmpty() && turn.ending() == Turn.Ending.COMPLETE;
  }

  private static List<Call> calls(List<Turn> turns) {
    return turns.stream().flatMap(turn -> turn.calls().stream()).toList();
  }
}

package dev.tenon.testkit;

import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tenon.api.Code;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.spi.CompileContext;
import dev.tenon.spi.Trait;
import dev.tenon.spi.protocol.AnswerContext;
import dev.tenon.spi.protocol.Call;
import dev.tenon.spi.protocol.Correction;
import dev.tenon.spi.protocol.Delivery;
import dev.tenon.spi.protocol.Event;
import dev.tenon.spi.protocol.EventRelay;
import dev.tenon.spi.protocol.JsonParts;
import dev.tenon.spi.protocol.Protocol;
import dev.tenon.spi.protocol.RequestParts;
import dev.tenon.spi.protocol.Turn;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Each check must notice the fault that it is there for. */
class ExchangeChecksTest {
  private static final String CASE =
      """
      {"profile": "fake", "path": "/ask",
       "request": {"tool": {"name": "f", "schema": {"type": "object", "required": ["a"]}}},
       "answers": [{"events": [{"call": "{\\"a\\":1}"}, {"end": "done"}]}]}
      """;

  private enum Fault {
    NONE,
    PASSES_CALLS_AT_ONCE,
    ENDS_WITHOUT_AN_ERROR,
    DELIVERS_OTHER_ARGUMENTS,
    DROPS_UNKNOWN_MEMBERS,
    QUOTES_THE_ANSWER
  }

  @Test
  void eachFaultFailsItsCheck() {
    assertEquals(List.of(), failed(Fault.NONE));
    assertEquals(List.of("cut"), failed(Fault.PASSES_CALLS_AT_ONCE));
    assertEquals(List.of("cut"), failed(Fault.ENDS_WITHOUT_AN_ERROR));
    assertEquals(List.of("valid"), failed(Fault.DELIVERS_OTHER_ARGUMENTS));
    assertEquals(List.of("unknown"), failed(Fault.DROPS_UNKNOWN_MEMBERS));
    assertEquals(List.of("errors"), failed(Fault.QUOTES_THE_ANSWER));
  }

  private static List<String> failed(Fault fault) {
    Protocol protocol = new OneCallProtocol(fault);
    FakeProfile profile =
        new FakeProfile(
            List.of(FakeProfile.stating(Trait.OBJECT_ROOT, true)), CompileContext::lower);
    ExchangeChecks checks =
        new ExchangeChecks(
            Tenon.builder().onlyPlugins(profile, protocol).build(),
            protocol,
            new ExchangeCase(Path.of("case.json"), Json.read(CASE).asJsonObject()));
    return Map.<String, Runnable>of(
            "valid", checks::deliversOnlyWhatIsValid,
            "framing", checks::ignoresFraming,
            "cut", checks::deliversAllOrNothingOfACutStream,
            "unknown", checks::passesAnUnknownMember,
            "errors", checks::keepsAnswersOutOfErrors)
        .entrySet()
        .stream()
        .filter(check -> fails(check.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static boolean fails(Runnable check) {
    try {
      check.run();
      return false;
    } catch (AssertionError e) {
      return true;
    }
  }

  private record OneCallProtocol(Fault fault) implements Protocol {
    @Override
    public String id() {
      return "one-call";
    }

    @Override
    public boolean handles(String path) {
      return true;
    }

    @Override
    public Set<String> profiles() {
      return Set.of();
    }

    @Override
    public Map.Entry<String, String> keyHeader(String key) {
      return Map.entry("key", key);
    }

    @Override
    public JsonObject error(int status, String code, String message) {
      return Json.object("error", message);
    }

    @Override
    public String usageMember() {
      return "usage";
    }

    @Override
    public JsonObject mapRequest(JsonObject request, RequestParts parts) {
      parts.tool(Call.NO_GROUP, request.getJsonObject("tool"), false);
      return fault == Fault.DROPS_UNKNOWN_MEMBERS ? JsonParts.only(request, "tool") : request;
    }

    @Override
    public List<Turn> turns(JsonObject answer, AnswerContext context) {
      List<Call> calls =
          has(answer, "call")
              ? List.of(new Call(Call.NO_GROUP, "f", text(answer, "call")))
              : List.of();
      return List.of(new Turn(calls, "", Turn.Ending.COMPLETE));
    }

    @Override
    public JsonValue deliver(JsonObject answer, List<Delivery> deliveries, AnswerContext context) {
      return answer;
    }

    @Override
    public JsonObject askAgain(
        JsonObject request, JsonObject answer, Correction correction, AnswerContext context) {
      return request;
    }

    @Override
    public EventRelay relay(AnswerContext context) {
      return new OneCallRelay(fault);
    }
  }

  private static final class OneCallRelay implements EventRelay {
    private final Fault fault;
    private JsonObject answer = Json.object();

    OneCallRelay(Fault fault) {
      this.fault = fault;
    }

    @Override
    public void accept(Event event, Consumer<Event> client) {
      if (fault == Fault.QUOTES_THE_ANSWER
          && !(event.data() instanceof JsonObject && text(event.object(), "end").length() <= 4)) {
        throw new TenonException(Code.INVALID_REQUEST, "cannot read " + event.data());
      }
      event.object().forEach((name, value) -> answer = with(answer, name, value));
      if (fault == Fault.PASSES_CALLS_AT_ONCE && has(event.object(), "call")) {
        client.accept(event);
      }
    }

    @Override
    public State state() {
      return has(answer, "error") ? State.FAILED : has(answer, "end") ? State.WHOLE : State.OPEN;
    }

    @Override
    public JsonObject answer() {
      return answer;
    }

    @Override
    public void restart(Consumer<Event> client) {
      answer = Json.object();
    }

    @Override
    public void finish(JsonObject whole, List<Delivery> deliveries, Consumer<Event> client) {
      client.accept(
          new Event(
              null, fault == Fault.DELIVERS_OTHER_ARGUMENTS ? with(whole, "call", "{}") : whole));
    }

    @Override
    public void fail(JsonObject error, Consumer<Event> client) {
      if (fault != Fault.ENDS_WITHOUT_AN_ERROR) {
        client.accept(new Event(null, error));
      }
    }
  }
}

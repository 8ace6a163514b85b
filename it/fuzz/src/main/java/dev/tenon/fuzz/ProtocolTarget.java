package dev.tenon.fuzz;

import static dev.tenon.fuzz.Library.member;
import static dev.tenon.fuzz.Library.require;

import dev.tenon.api.ExchangeException;
import dev.tenon.api.JsonValues;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.spi.protocol.JsonParts;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The gateway, on the protocols' file cases with their requests, answers and events edited. */
record ProtocolTarget(String name) implements Target {
  /** The members of a request that may hold tools, a format or earlier calls. */
  private static final String EDITED =
      "(?i)tools|functions|tool_?(choice|config)|function_call|.*format|text|output_config|generation_?config"
          + "|messages|input|contents|context_management|thread|continuation_?token";

  private static final List<String> FRAMES =
      List.of(
          "data:%s",
          "data: %s",
          "id: 1\ndata: %s\n: note",
          "event: other\ndata: %s",
          "event: error\ndata: %s",
          "data:\ndata: %s\ndata",
          "data: %s\ndata: {}",
          "\uFEFFdata: %s",
          " data: %s",
          "%s");

  @Override
  public JsonObject input(Dice dice, Seeds seeds) {
    JsonObject start = dice.pick(seeds.exchanges());
    List<JsonObject> alike =
        seeds.exchanges().stream()
            .filter(each -> member(each, "path").equals(member(start, "path")))
            .toList();
    JsonObject donor = dice.pick(alike);
    JsonValue request = start.getOrDefault("request", JsonValue.EMPTY_JSON_OBJECT);
    if (dice.oneIn(4)) {
      request = Edits.ofMessage(request, donor, dice);
    }
    List<JsonValue> answers =
        new ArrayList<>((dice.oneIn(8) ? donor : start).getJsonArray("answers"));
    for (int left = answers.isEmpty() ? 0 : dice.below(5); left > 0; left--) {
      int at = dice.below(answers.size());
      answers.set(at, editedAnswer(answers.get(at).asJsonObject(), dice.pick(alike), dice));
    }
    return JsonParts.edit(JsonParts.without(start, "about"))
        .add("profile", dice.oneIn(6) ? dice.pick(Library.PROFILES) : start.getString("profile"))
        .add("request", request)
        .add("answers", Trees.array(answers))
        .add("seed", dice.below(1000))
        .build();
  }

  private static JsonValue editedAnswer(JsonObject answer, JsonObject donor, Dice dice) {
    if (!(answer.get("events") instanceof JsonArray given) || given.isEmpty()) {
      return JsonParts.with(
          answer,
          "body",
          Edits.ofMessage(answer.getOrDefault("body", JsonValue.NULL), donor, dice));
    }
    List<JsonValue> events = new ArrayList<>(given);
    List<JsonValue> others = SdkReading.at(donor, "answers * events *").toList();
    int at = dice.below(events.size());
    switch (dice.below(12)) {
      case 0 -> events.remove(at);
      case 1 -> events.add(at, dice.pick(events));
      case 2 -> Collections.swap(events, at, dice.below(events.size()));
      case 3 -> events.subList(at, events.size()).clear();
      case 4 -> events.add(at, dice.pick(others.isEmpty() ? events : others));
      case 5 ->
          events.set(
              at, Trees.string(dice.pick(FRAMES).formatted(JsonWriter.text(events.get(at)))));
      default -> {
        JsonValue event = Edits.ofMessage(events.get(at), donor, dice);
        events.set(
            at,
            event instanceof JsonString text
                ? Trees.string("data: " + text.getString().replace("\n", "\ndata: "))
                : event);
      }
    }
    return JsonParts.with(answer, "events", Trees.array(events));
  }

  @Override
  public boolean check(JsonObject input) {
    // The shrinker leaves no input whole.
    if (!(input.get("answers") instanceof JsonArray answers)
        || answers.isEmpty()
        || !answers.stream().allMatch(JsonObject.class::isInstance)) {
      return false;
    }
    PlayedExchange played = new PlayedExchange(input, stream -> List.of(JsonValues.utf8(stream)));
    Dice dice = new Dice(input.getInt("seed"));
    PlayedExchange inPieces = new PlayedExchange(input, stream -> pieces(stream, dice));
    try {
      require(
          played.sent.equals(inPieces.sent) && played.received().equals(inPieces.received()),
          "the pieces in which a stream arrives change the result");
      return check(input, played);
    } catch (AssertionError e) {
      e.addSuppressed(new AssertionError("the client got: " + played.received()));
      throw e;
    }
  }

  private static List<byte[]> pieces(String stream, Dice dice) {
    byte[] bytes = JsonValues.utf8(stream.replaceAll("\r\n?|\n", dice.word("\n \r\n \r")));
    List<byte[]> pieces = new ArrayList<>();
    int most = dice.pick(List.of(4, 40, 400));
    for (int from = 0, to; from < bytes.length; from = to) {
      to = Math.min(bytes.length, from + dice.below(most));
      pieces.add(Arrays.copyOfRange(bytes, from, to));
    }
    return pieces;
  }

  private static boolean check(JsonObject input, PlayedExchange played) {
    ExchangeException failure = played.failure;
    if (failure != null && failure.status() == 500) {
      throw new AssertionError("a built-in plugin failed", failure);
    }
    JsonObject request = SdkReading.object(JsonParts.text(input, "request"));
    ClientTools tools = new ClientTools(input, request);
    // An error may name a tool, and quote its schema.
    if (failure != null && !tools.toString().contains(Library.MARKER)) {
      Library.requireNoMarker(failure);
    }
    if (played.sent.isEmpty() || tools.protocol == null) {
      return false;
    }
    for (String text : played.sent) {
      JsonObject sent = SdkReading.object(text);
      request.forEach(
          (key, value) ->
              require(
                  key.matches(EDITED) || JsonValues.same(value, sent.get(key)),
                  "a member of the request is changed"));
    }
    String protocol = tools.protocol.id();
    SdkReading got = new SdkReading(protocol, played.received(), played.isStreamed);
    require(failure == null || got.hasError, "the client is told of no error");
    got.calls()
        .forEach(call -> require(tools.allows(call), "a bad call is delivered in " + protocol));
    got.texts()
        .forEach(
            text ->
                require(
                    tools.allowsAnswer(text),
                    "a bad structured answer is delivered in " + protocol));
    require(got.isInOrder, "a block has the wrong index");
    SdkReading said = new SdkReading(protocol, played.lastAnswer, played.isStreamed);
    String text = String.join("", said.texts());
    // A streamed response is put together from more than its closing event.
    boolean isComparable =
        said.isInOrder
            && !said.hasOddText
            && !(played.isStreamed && protocol.equals("openai-responses"));
    if (isComparable
        && played.sent.size() == 1
        && !played.hasFailed()
        && !got.hasError
        && tools.format == null) {
      require(text.equals(String.join("", got.texts())), "text is changed in " + protocol);
    }
    return true;
  }
}

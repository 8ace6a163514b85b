package dev.tenon.fuzz;

import static dev.tenon.fuzz.Library.TENON;
import static dev.tenon.fuzz.Library.member;
import static dev.tenon.fuzz.Library.require;
import static dev.tenon.fuzz.Library.unlessRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.JsonValues;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.spi.protocol.JsonParts;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonStructure;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Valid answers with the slips that models make, validated with repair. */
record RepairTarget(String name) implements Target {
  private static final int VARIANTS = 6;
  private static final List<String> FENCES =
      List.of("%s", "%s", "```json\n%s\n```", " ```%s```\n", "````JSON\r\n%s\r\n````");

  /** The reader refuses it, since a key cannot be mended. */
  private static final Pattern HALF_A_PAIR_IN_KEY = Pattern.compile("(?i)\\\\ud[89a-f][^\"]*\":");

  private static final List<String> PROSE =
      List.of("Here it is: %s", "%s\nDone.", "Sure!\n```json\n%s\n```", "```json\n%s", "%1$s %1$s");

  @Override
  public JsonObject input(Dice dice, Seeds seeds) {
    JsonObject input = new AnswerTarget(name, true).input(dice, seeds);
    return dice.oneIn(4) ? JsonParts.with(input, "profile", "") : input;
  }

  @Override
  public boolean check(JsonObject input) {
    String profile = input.getString("profile");
    ValidateOptions options =
        profile.isEmpty()
            ? ValidateOptions.DEFAULTS
            : ValidateOptions.DEFAULTS.withProfile(profile);
    return unlessRefused(
            () -> {
              AdmittedContract contract = TENON.admit(member(input, "contract"));
              boolean isJudged = false;
              for (JsonValue instance : input.getJsonArray("instances")) {
                JsonValue answer =
                    profile.isEmpty()
                        ? instance
                        : handedOn(contract.encode(instance, options)).orElse(instance);
                if (!Library.saysMore(contract)
                    && contract.validate(answer, options) instanceof Verdict.Accepted) {
                  new Answer(contract, options, answer).check(new Dice(input.getInt("seed")));
                  isJudged = true;
                }
              }
              return isJudged;
            })
        .orElse(false);
  }

  private static Optional<JsonValue> handedOn(Verdict verdict) {
    return Optional.ofNullable(
        verdict instanceof Verdict.Accepted accepted ? accepted.instance() : null);
  }

  /** A valid answer, in the shape that the model knows. */
  private record Answer(AdmittedContract contract, ValidateOptions options, JsonValue sent) {
    void check(Dice dice) {
      String text = JsonWriter.text(sent);
      JsonValue meant = handedOn(contract.validate(sent, options)).orElse(sent);
      // Half a surrogate pair is mended even in a valid answer.
      boolean isExact = !text.toLowerCase(Locale.ROOT).contains("\\ud8");
      for (int left = VARIANTS; left > 0; left--) {
        String loose =
            dice.pick(FENCES).formatted(dice.oneIn(2) ? text : withTrailingCommas(sent, dice));
        require(
            repaired(loose)
                .map(got -> !isExact || JsonValues.same(meant, got))
                .orElse(HALF_A_PAIR_IN_KEY.matcher(text).find()),
            "a valid answer is changed or refused",
            loose);
        JsonValue slipped = sent;
        for (int slips = 1 + dice.below(3); slips > 0; slips--) {
          slipped =
              dice.oneIn(4)
                  ? Edits.ofInstance(slipped, dice)
                  : Edits.somewhere(slipped, dice, value -> slip(value, dice));
        }
        Speller speller = new Speller(dice, dice.oneIn(8));
        byte[] spelt = speller.bytes(slipped);
        String whole = dice.pick(FENCES).formatted(new String(spelt, UTF_8)).strip();
        require(
            repaired(whole).isEmpty() || !speller.repeated(), "a repeated key is accepted", whole);
        Optional<JsonValue> unused = repaired(new String(speller.damaged(spelt), UTF_8));
        // A number that is cut off is another number.
        if (slipped instanceof JsonStructure) {
          String cut = whole.substring(0, 1 + dice.below(whole.length() - 1));
          require(repaired(cut).isEmpty(), "an answer that was cut off is accepted", cut);
          String prose = dice.pick(PROSE).formatted(JsonWriter.text(slipped));
          require(repaired(prose).isEmpty(), "an answer beside prose is accepted", prose);
        }
      }
    }

    private Optional<JsonValue> repaired(String text) {
      byte[] json = JsonValues.utf8(text);
      Verdict verdict = contract.validate(json, options.withRepair().withFeedback());
      if (!(verdict instanceof Verdict.Accepted accepted)) {
        require(!verdict.toString().contains(Library.MARKER), "an error shows instance data", text);
        return Optional.empty();
      }
      JsonValue instance = requireNonNull(accepted.instance());
      List<Verdict.Repair> repairs = requireNonNull(accepted.repairs());
      require(Library.accepts(contract, instance), "an invalid instance is handed on", text);
      require(!repairs.toString().contains(Library.MARKER), "a repair shows instance data", text);
      require(
          !repairs.isEmpty() || contract.validate(json, options) instanceof Verdict.Accepted,
          "a repair is not reported",
          text);
      return Optional.of(instance);
    }
  }

  private static JsonValue slip(JsonValue value, Dice dice) {
    String text = JsonWriter.text(value);
    return switch (dice.below(10)) {
      case 0, 1 -> Trees.string(dice.pick(FENCES).formatted(withTrailingCommas(value, dice)));
      case 2 -> Trees.string(text.substring(0, dice.below(text.length())));
      case 3 -> Trees.array(List.of(value));
      case 4 -> Trees.object().add(dice.word("arguments value result t items"), value).build();
      case 5 -> Trees.object().add("name", "t").add("arguments", value).build();
      case 6 -> dice.pick(List.of(JsonValue.NULL, Trees.string(""), Trees.string(Library.MARKER)));
      default ->
          SdkReading.at(value, dice.word("* value"))
              .findFirst()
              .or(
                  () ->
                      value instanceof JsonString inner
                          ? unlessRefused(() -> TENON.parse(JsonValues.utf8(inner.getString())))
                          : Optional.empty())
              .orElse(Trees.string(text));
    };
  }

  private static String withTrailingCommas(JsonValue value, Dice dice) {
    String comma = dice.pick(List.of("", ",", " ,\n"));
    if (value instanceof JsonObject object && !object.isEmpty()) {
      return object.entrySet().stream()
          .map(
              each ->
                  JsonWriter.text(Trees.string(each.getKey()))
                      + ":"
                      + withTrailingCommas(each.getValue(), dice))
          .collect(Collectors.joining(",", "{", comma + "}"));
    }
    return value instanceof JsonArray items && !items.isEmpty()
        ? items.stream()
            .map(each -> withTrailingCommas(each, dice))
            .collect(Collectors.joining(",", "[", comma + "]"))
        : JsonWriter.text(value);
  }
}

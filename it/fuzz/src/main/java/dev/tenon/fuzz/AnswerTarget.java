package dev.tenon.fuzz;

import static dev.tenon.fuzz.Library.TENON;
import static dev.tenon.fuzz.Library.member;
import static dev.tenon.fuzz.Library.require;
import static dev.tenon.fuzz.Library.unlessRefused;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Case;
import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** Validating instances, or encoding them for a profile and decoding the answers. */
record AnswerTarget(String name, boolean decodes) implements Target {
  private static final int VARIANTS = 8;

  @Override
  public JsonObject input(Dice dice, Seeds seeds) {
    JsonValue contract = seeds.contract(dice);
    List<Case> cases = cases(contract);
    List<Case> valid = cases.stream().filter(Case::valid).toList();
    List<Case> among = decodes && !valid.isEmpty() ? valid : cases;
    return Trees.object()
        .add("contract", contract)
        .add(
            "instances",
            Trees.array(
                dice.some(
                    12,
                    () ->
                        among.isEmpty() || dice.oneIn(6)
                            ? dice.value(2)
                            : dice.pick(among).instance())))
        .add(
            "profile",
            decodes
                ? dice.word(
                    "openai-strict openai-strict anthropic-strict gemini "
                        + dice.pick(Library.PROFILES))
                : "")
        .add("seed", dice.below(1000))
        .build();
  }

  private static List<Case> cases(JsonValue contract) {
    try {
      return TENON.admit(contract).cases().cases().stream()
          .filter(each -> JsonWriter.bytes(each.instance()).length <= Seeds.MAX_TEXT)
          .toList();
    } catch (RuntimeException e) {
      // Whether that is a refusal or a fault is for the checks to find.
      return List.of();
    }
  }

  @Override
  public boolean check(JsonObject input) {
    Optional<AdmittedContract> contract =
        unlessRefused(() -> TENON.admit(member(input, "contract")));
    return contract.isPresent()
        && unlessRefused(
                () -> {
                  input
                      .getJsonArray("instances")
                      .forEach(each -> check(contract.get(), each, input));
                  return true;
                })
            .isPresent();
  }

  private void check(AdmittedContract contract, JsonValue instance, JsonObject input) {
    ValidateOptions options = ValidateOptions.DEFAULTS;
    JsonValue answer = instance;
    if (decodes) {
      options = options.withProfile(input.getString("profile"));
      if (contract.encode(instance, options) instanceof Verdict.Accepted encoded) {
        answer = requireNonNull(encoded.instance());
        require(
            Library.saysMore(contract)
                || (contract.validate(JsonWriter.bytes(answer), options)
                        instanceof Verdict.Accepted decoded
                    && JsonValues.same(instance, decoded.instance())),
            "decoding does not undo encoding");
      }
    }
    for (int variant = 0; variant < VARIANTS; variant++) {
      Dice dice = new Dice((long) VARIANTS * input.getInt("seed") + variant);
      JsonValue sent = variant == 0 ? answer : Edits.ofInstance(answer, dice);
      ValidateOptions asked =
          dice.oneIn(8) ? options.withFeedback() : dice.oneIn(8) ? options.withRepair() : options;
      Speller speller = new Speller(dice, dice.oneIn(5));
      byte[] text = speller.bytes(sent);
      for (byte[] each : List.of(text, speller.damaged(text))) {
        try {
          compare(contract, each, asked);
        } catch (AssertionError e) {
          e.addSuppressed(
              new AssertionError("the text: " + new String(each, StandardCharsets.UTF_8)));
          throw e;
        }
      }
      require(
          unlessRefused(() -> TENON.parse(text))
              .map(read -> JsonValues.same(sent, read) && !speller.repeated())
              .orElse(speller.repeated() || hasBrokenKey(sent)),
          "a text is misread");
    }
  }

  /** The reader refuses a key with half of a surrogate pair. */
  private static boolean hasBrokenKey(JsonValue value) {
    if (value instanceof JsonObject object) {
      return !object.keySet().stream().allMatch(StandardCharsets.UTF_8.newEncoder()::canEncode)
          || object.values().stream().anyMatch(AnswerTarget::hasBrokenKey);
    }
    return value instanceof JsonArray items && items.stream().anyMatch(AnswerTarget::hasBrokenKey);
  }

  /** Holds the verdict on a text against that on its tree. */
  private static void compare(AdmittedContract contract, byte[] text, ValidateOptions options) {
    Verdict onBytes = unlessRefused(() -> contract.validate(text, options)).orElse(null);
    if (onBytes instanceof Verdict.Rejected) {
      Library.requireNoMarker(onBytes);
    }
    if (Library.isWide(text)) {
      return;
    }
    JsonValue tree;
    try {
      tree = TENON.parse(text);
    } catch (TenonException e) {
      // A number that is too large to hold need not be held to be judged.
      require(
          onBytes == null
              || options.repair()
              || e.problem().code() == Code.LIMIT_EXCEEDED
              || (onBytes instanceof Verdict.Rejected rejected
                  && List.of(Code.INVALID_JSON, Code.VERSION_RETIRED).contains(rejected.getCode())),
          "what is not JSON gets a verdict");
      return;
    }
    require(
        Library.secondReading(text).filter(other -> JsonValues.same(other, tree)).isPresent(),
        "Parsson reads a text otherwise");
    Verdict onTree = contract.validate(tree, options);
    require(
        onTree.toString().equals(String.valueOf(onBytes)), "bytes and tree get different verdicts");
    if (onTree instanceof Verdict.Accepted accepted && accepted.instance() != null) {
      require(
          Library.saysMore(contract) || Library.accepts(contract, accepted.instance()),
          "an invalid instance is handed on");
    }
  }
}

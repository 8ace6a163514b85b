package dev.tenon.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Case;
import dev.tenon.api.Compatibility;
import dev.tenon.api.Diff;
import dev.tenon.api.LintOptions;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.ProfileInfo;
import dev.tenon.api.Review;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Every operation of the library on one input. Each says whether its answer is right. */
record Operations(Tenon tenon, Awkward input) {
  private static final ValidateOptions PLAIN = ValidateOptions.DEFAULTS;
  private static final String HINTS =
      "'annotations':{'readOnlyHint':true,'destructiveHint':false,'openWorldHint':false}";

  Map<String, BooleanSupplier> all() {
    Map<String, BooleanSupplier> all = new LinkedHashMap<>();
    all.put("admit", () -> old().contract().version() == 1);
    all.put("validate bytes", () -> isRight(old().validate(bytes(input.instance().get()), PLAIN)));
    all.put("validate tree", () -> isRight(old().validate(instance(), PLAIN)));
    all.put("repair", () -> isRight(old().validate(instance(), PLAIN.withRepair())));
    for (ProfileInfo profile : tenon.profiles()) {
      if (profile.latest()) {
        all.put("compile " + profile.id(), () -> old().compile(profile.id()).bytes() > 0);
        all.put("via " + profile.id(), () -> travels(PLAIN.withProfile(profile.id())));
      }
    }
    all.put("diff", () -> hasTrueWitnesses(old(), next("")));
    all.put(
        "diff with anything",
        () -> hasTrueWitnesses(old(), tenon.admit(json("{'name':'t','schema':true}"))));
    all.put(
        "wording",
        () -> tenon.differsOnlyInWording(old(), tenon.admit(contract(50, ",'title':'T'"))));
    all.put("review", () -> !review().detail().isEmpty());
    all.put("lint", () -> old().lint(LintOptions.DEFAULTS).waived().isEmpty());
    all.put("cases", this::labelsCases);
    all.put(
        "migrate",
        () ->
            isRight(
                tenon.migrate(
                    List.of(contract(50, ""), contract(50, steps())),
                    instance(),
                    new MigrateOptions(1, false, false))));
    String rule =
        ",'rules':[{'id':'r','type':'cel','expression':'[self].isUnique() && self == self'}]";
    all.put("rules", () -> isRight(tenon.admit(contract(50, rule)).validate(instance(), PLAIN)));
    Stream.of("/a", "/m1")
        .filter(pointer -> input.instance().get().contains("'" + pointer.substring(1) + "':"))
        .forEach(
            pointer ->
                all.put(
                    "hostFilled",
                    () ->
                        tenon
                                .admit(contract(50, ",'hostFilled':['" + pointer + "']"))
                                .compile("mcp")
                                .bytes()
                            > 0));
    return all;
  }

  Review review() {
    return tenon.review(old(), next(steps()));
  }

  private String steps() {
    return ",'version':2,'migration':[{'op':'wrap','path':'@'},{'op':'unwrap','path':'@'}]"
        .replace("@", input.instance().get().startsWith("{") ? "/a" : "");
  }

  private boolean isRight(Verdict verdict) {
    if (input.valid() && verdict instanceof Verdict.Rejected rejected) {
      throw refusal(rejected);
    }
    return input.valid() || verdict instanceof Verdict.Rejected;
  }

  /** The rejection of a valid instance counts as a refusal, which the test must expect. */
  private static TenonException refusal(Verdict.Rejected rejected) {
    return new TenonException(rejected.getCode(), "a valid instance is rejected");
  }

  private boolean travels(ValidateOptions options) {
    AdmittedContract contract = old();
    JsonValue instance = instance();
    // The instance as it stands is an answer too, though seldom one in the vendor's shape.
    Verdict raw = contract.validate(instance, options.withFeedback());
    Verdict encoded = contract.encode(instance, options);
    if (encoded instanceof Verdict.Accepted answer) {
      return input.valid() && isRight(contract.validate(answer.instance(), options));
    }
    return isRight(encoded) && raw instanceof Verdict.Rejected;
  }

  private boolean hasTrueWitnesses(AdmittedContract old, AdmittedContract next) {
    Diff diff = tenon.diff(old, next);
    return shows(diff.backward(), old, next) && shows(diff.forward(), next, old);
  }

  private static boolean shows(Compatibility found, AdmittedContract from, AdmittedContract to) {
    return found.witness() == null
        || (accepts(from, found.witness()) && !accepts(to, found.witness()));
  }

  private boolean labelsCases() {
    AdmittedContract contract = old();
    List<Case> cases = contract.cases().cases();
    return cases.stream()
        .limit(5)
        .allMatch(each -> accepts(contract, each.instance()) == each.valid());
  }

  private static boolean accepts(AdmittedContract contract, JsonValue instance) {
    return contract.validate(instance, PLAIN) instanceof Verdict.Accepted;
  }

  private AdmittedContract old() {
    return tenon.admit(contract(50, ""));
  }

  private AdmittedContract next(String more) {
    return tenon.admit(contract(60, more));
  }

  private JsonValue contract(int bound, String more) {
    return json(
        "{'name':'t',"
            + HINTS
            + ",'schema':"
            + input.schema().get().replace("MAX", "" + bound)
            + more
            + "}");
  }

  private JsonValue instance() {
    return json(input.instance().get());
  }

  private JsonValue json(String text) {
    return tenon.parse(bytes(text));
  }

  private static byte[] bytes(String text) {
    return text.replace('\'', '"').getBytes(UTF_8);
  }
}

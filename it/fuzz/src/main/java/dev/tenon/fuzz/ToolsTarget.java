package dev.tenon.fuzz;

import static dev.tenon.fuzz.Library.TENON;
import static dev.tenon.fuzz.Library.member;
import static dev.tenon.fuzz.Library.require;
import static dev.tenon.fuzz.Library.unlessRefused;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Case;
import dev.tenon.api.JsonValues;
import dev.tenon.api.LintOptions;
import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tool lists and whole requests, whose schemas have the spellings of generators and SDKs. */
record ToolsTarget(String name) implements Target {
  private static final List<String> FORMS =
      List.of(
          "[{'type':'function','function':{'name':'t','parameters':%s}}]",
          "{'tools':[{'type':'function','name':'t','parameters':%s},{'type':'web_search'}]}",
          "{'tools':[{'name':'t','input_schema':%s},{'name':'t/u','input_schema':{}}]}",
          "{'tools':[{'functionDeclarations':[{'name':'t','parameters':%s}]}]}",
          "{'toolConfig':{'tools':[{'toolSpec':{'name':'t','inputSchema':{'json':%s}}}]}}",
          "{'result':{'tools':[{'name':'t','inputSchema':%1$s,'outputSchema':%1$s}]}}",
          "[%s]");

  @Override
  public JsonObject input(Dice dice, Seeds seeds) {
    JsonValue schema = dice.oneIn(4) ? new Schemas(dice).schema(2) : dice.pick(seeds.spellings());
    for (int left = dice.below(4); left > 0; left--) {
      schema =
          dice.oneIn(3)
              ? Edits.ofContract(schema, dice)
              : Edits.graft(schema, dice.pick(seeds.spellings()), dice);
    }
    JsonValue list =
        dice.oneIn(8)
            ? dice.pick(seeds.exchanges()).getOrDefault("request", JsonValue.NULL)
            : TENON.parse(
                JsonValues.utf8(
                    dice.pick(FORMS).replace('\'', '"').formatted(JsonWriter.text(schema))));
    return Trees.object()
        .add("list", dice.oneIn(4) ? Edits.graft(list, dice.pick(seeds.exchanges()), dice) : list)
        .add("profile", dice.pick(Library.PROFILES))
        .build();
  }

  @Override
  public boolean check(JsonObject input) {
    JsonValue list = member(input, "list");
    String profile = input.getString("profile");
    Map<String, JsonValue> tools = unlessRefused(() -> TENON.requireToolsIn(list)).orElse(Map.of());
    unlessRefused(() -> TENON.admitTools(JsonWriter.bytes(list)).compile(profile));
    boolean isJudged = false;
    for (Map.Entry<String, JsonValue> tool : tools.entrySet()) {
      require(
          Pointers.follow(list, Pointers.parse(tool.getKey()).orElseThrow()) != null,
          "a tool's pointer leads nowhere");
      Optional<AdmittedContract> admitted = unlessRefused(() -> TENON.admit(tool.getValue()));
      admitted.ifPresent(ToolsTarget::check);
      isJudged |= admitted.isPresent();
    }
    return isJudged;
  }

  /** What was read must mean the same as the standard schema that is written for it. */
  private static void check(AdmittedContract tool) {
    unlessRefused(() -> tool.lint(LintOptions.DEFAULTS.withProfiles(List.of("openai-strict"))));
    Optional<JsonObject> standard = unlessRefused(() -> tool.compile("draft-2020-12").schema());
    if (standard.isEmpty() || Library.saysMore(tool) || tool.contract().assertFormats()) {
      return;
    }
    AdmittedContract again =
        TENON.admit(Trees.object().add("name", "t").add("schema", standard.get()).build());
    for (Case each : unlessRefused(() -> tool.cases().cases()).orElse(List.of())) {
      require(Library.accepts(tool, each.instance()) == each.valid(), "a case has the wrong label");
      require(
          Library.accepts(again, each.instance()) == each.valid(),
          "the standard schema means something else",
          JsonWriter.text(each.instance()));
    }
  }
}

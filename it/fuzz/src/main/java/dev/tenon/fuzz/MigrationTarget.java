package dev.tenon.fuzz;

import static dev.tenon.fuzz.Library.TENON;
import static dev.tenon.fuzz.Library.member;
import static dev.tenon.fuzz.Library.require;
import static dev.tenon.fuzz.Library.unlessRefused;

import dev.tenon.api.JsonValues;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reading migration steps and running them both ways, with Parsson's JSON Patch for rollbacks. */
record MigrationTarget(String name) implements Target {

  private static final String OPERANDS =
      "self self root self.a self.a self.b root.a self.k 0 1 -1 2.5 1u 9223372036854775807 1e308 'a' '' '1' b'a' null true [] {}";

  /** Each # is another expression. */
  private static final String OPERATIONS =
      "#+# #-# #*# #/# #%# -# [#,#] {'a':#} {#:#} #[#] #.a (#==#?#:#) string(#) int(#) uint(#) double(#) bytes(#) size(#) type(#)"
          + " timestamp(#) duration(#) #.split(#) #.join(#) #.substring(#,#) #.replace(#,#) #.charAt(#) #.lowerAscii() #.matches(#)"
          + " #.map(x,[x,#]) #.filter(x,x!=#) #.exists(x,x<#) math.round(#) math.greatest(#,#)";

  private static String expression(Dice dice, int depth) {
    return depth == 0 || dice.oneIn(4)
        ? dice.word(OPERANDS)
        : Pattern.compile("#")
            .matcher(dice.word(OPERATIONS))
            .replaceAll(each -> "dyn(" + expression(dice, depth - 1) + ")");
  }

  static JsonValue steps(Dice dice, int depth) {
    return Trees.array(dice.some(4, () -> step(dice, depth)));
  }

  private static JsonValue step(Dice dice, int depth) {
    String op =
        dice.word(
            "move move add remove scale mapValues nullToAbsent wrap unwrap compute compute"
                + (depth > 0 ? " each each walk" : ""));
    JsonObjectBuilder step = Trees.object().add("op", op).add("path", PointerTarget.pointer(dice));
    switch (op) {
      case "move" -> step.add("from", PointerTarget.pointer(dice));
      case "add" -> step.add("value", dice.value(1));
      case "compute" -> step.add("expression", expression(dice, 1 + dice.below(2)));
      case "scale" -> {
        step.add(
            dice.word("factor divisor"),
            Library.json(dice.word("10 0.001 60 -1 3 1e400 1e999999999 1e-999999999")));
        if (dice.oneIn(3)) {
          step.add("decimals", Library.json(dice.word("0 2 100")));
        }
      }
      case "mapValues" ->
          step.add(
              "values",
              Trees.array(
                  dice.some(3, () -> Trees.array().add(dice.scalar()).add(dice.scalar()).build())));
      case "each", "walk" -> step.add("steps", steps(dice, depth - 1));
      default -> {}
    }
    if (dice.oneIn(6)) {
      step.add(
          "when",
          dice.oneIn(4)
              ? "dyn(" + expression(dice, 1) + ")>dyn(self.a)"
              : dice.word("true has(self.a) self.a==root.b size(self)>1"));
    }
    return step.build();
  }

  @Override
  public JsonObject input(Dice dice, Seeds seeds) {
    JsonValue steps = steps(dice, 2);
    JsonObjectBuilder input = Trees.object();
    if (dice.oneIn(4)) {
      input.add("downgrade", steps(dice, 1));
    }
    return input
        .add("steps", dice.oneIn(8) ? Edits.ofContract(steps, dice) : steps)
        .add(
            "instances",
            Trees.array(
                dice.some(16, () -> Edits.ofInstance(dice.object(() -> dice.value(2)), dice))))
        .build();
  }

  @Override
  public boolean check(JsonObject input) {
    JsonObject old = Library.json("{'name':'t','version':1,'schema':true}").asJsonObject();
    JsonValue upward =
        EditedCopies.with(
            EditedCopies.with(old, "version", Library.json("2")),
            "migration",
            member(input, "steps"));
    JsonValue next =
        input.containsKey("downgrade")
            ? EditedCopies.with(upward, "downgrade", member(input, "downgrade"))
            : upward;
    if (unlessRefused(() -> TENON.admit(next)).isEmpty()) {
      return false;
    }
    for (JsonValue instance : input.getJsonArray("instances")) {
      migrate(next, old, instance, new MigrateOptions(2, true, false));
      migrate(old, next, instance, new MigrateOptions(1, false, false))
          .filter(
              up ->
                  up.lossless()
                      && !JsonWriter.text(instance).contains("schema_version")
                      && !JsonWriter.text(next).contains("schema_version"))
          .ifPresent(
              up ->
                  require(
                      migrate(next, old, up.instance(), new MigrateOptions(2, true, false))
                          .filter(down -> JsonValues.same(instance, down.instance()))
                          .isPresent(),
                      "a lossless migration cannot be reversed"));
    }
    return true;
  }

  private static Optional<Verdict.Migrated> migrate(
      JsonValue from, JsonValue to, JsonValue instance, MigrateOptions options) {
    Optional<Verdict> verdict =
        unlessRefused(() -> TENON.migrate(List.of(from, to), instance, options));
    if (verdict.orElse(null) instanceof Verdict.Migrated migrated) {
      require(
          JsonValues.same(instance, patched(migrated.instance(), migrated.rollback())),
          "the rollback does not restore the original");
      require(
          unlessRefused(() -> TENON.parse(JsonWriter.bytes(migrated.instance()))).isPresent(),
          "the result cannot be read");
      return Optional.of(migrated);
    }
    verdict.ifPresent(Library::requireNoMarker);
    return Optional.empty();
  }

  /** Parsson patches only containers, so the value is put in one. */
  private static JsonValue patched(JsonValue value, JsonArray patch) {
    List<JsonObject> inside =
        patch.getValuesAs(JsonObject.class).stream()
            .map(each -> below(below(each, "path"), "from"))
            .toList();
    return member(
        Trees.JSON.createPatch(Trees.array(inside)).apply(Trees.object().add("v", value).build()),
        "v");
  }

  private static JsonObject below(JsonObject operation, String pointer) {
    return operation.containsKey(pointer)
        ? EditedCopies.with(operation, pointer, Trees.string("/v" + operation.getString(pointer)))
            .asJsonObject()
        : operation;
  }
}

package dev.tenon.fuzz;

import static dev.tenon.fuzz.Library.TENON;
import static dev.tenon.fuzz.Library.accepts;
import static dev.tenon.fuzz.Library.member;
import static dev.tenon.fuzz.Library.require;
import static dev.tenon.fuzz.Library.unlessRefused;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Case;
import dev.tenon.api.Compatibility;
import dev.tenon.api.Diff;
import dev.tenon.api.LintOptions;
import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reading and admitting two versions of a contract, and all that is then done with them. */
record ContractTarget(String name) implements Target {

  @Override
  public JsonObject input(Dice dice, Seeds seeds) {
    JsonValue old = seeds.contract(dice);
    if (old instanceof JsonObject members && dice.oneIn(3)) {
      String extra = dice.word("migration migration hostFilled outputSchema dialect rules");
      old =
          EditedCopies.with(
              members,
              extra,
              switch (extra) {
                case "migration" -> MigrationTarget.steps(dice, 1);
                case "hostFilled" -> Trees.strings(dice.some(2, () -> PointerTarget.pointer(dice)));
                case "outputSchema" -> new Schemas(dice).schema(2);
                case "dialect" ->
                    Trees.string(
                        dice.word(
                            "http://json-schema.org/draft-04/schema# http://json-schema.org/draft-07/schema# https://json-schema.org/draft/2019-09/schema"));
                default -> Library.json("[{'id':'r','type':'cel','expression':'self.a < 2'}]");
              });
    }
    return Trees.object()
        .add("old", old)
        .add("new", Edits.ofContract(old, dice))
        .add("profile", dice.pick(Library.PROFILES))
        .build();
  }

  @Override
  public boolean check(JsonObject input) {
    Optional<AdmittedContract> old = unlessRefused(() -> TENON.admit(member(input, "old")));
    Optional<AdmittedContract> next = unlessRefused(() -> TENON.admit(member(input, "new")));
    if (old.isEmpty()) {
      return false;
    }
    List<String> profiles = List.of("openai-strict", input.getString("profile"));
    profiles.forEach(profile -> unlessRefused(() -> old.get().compile(profile)));
    unlessRefused(() -> old.get().lint(LintOptions.DEFAULTS.withProfiles(profiles.subList(0, 1))));
    List<JsonValue> samples = new ArrayList<>(instances(old.get()));
    if (next.isPresent()) {
      samples.addAll(instances(next.get()));
      Diff diff = TENON.review(old.get(), next.get()).diff();
      if (!Library.saysMore(old.get()) && !Library.saysMore(next.get())) {
        unlessRefused(
            () ->
                confirm(diff.backward(), old.get(), next.get(), samples)
                    && confirm(diff.forward(), next.get(), old.get(), samples));
      }
    }
    return true;
  }

  private static List<JsonValue> instances(AdmittedContract contract) {
    List<Case> cases = unlessRefused(() -> contract.cases().cases()).orElse(List.of());
    for (Case each : Library.saysMore(contract) ? List.<Case>of() : cases) {
      require(accepts(contract, each.instance()) == each.valid(), "a case has the wrong label");
    }
    return cases.stream().map(Case::instance).toList();
  }

  private static boolean confirm(
      Compatibility claim, AdmittedContract from, AdmittedContract to, List<JsonValue> samples) {
    JsonValue witness = claim.witness();
    require(
        witness == null || (accepts(from, witness) && !accepts(to, witness)),
        "a witness shows nothing");
    require(
        claim.verdict() != Compatibility.Outcome.COMPATIBLE
            || samples.stream().allMatch(each -> !accepts(from, each) || accepts(to, each)),
        "a proof of compatibility is false");
    return true;
  }
}

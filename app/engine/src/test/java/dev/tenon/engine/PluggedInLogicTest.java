package dev.tenon.engine;

import static dev.tenon.engine.Fixtures.json;
import static dev.tenon.engine.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Caller;
import dev.tenon.api.Code;
import dev.tenon.api.Limits;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.Problem;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.spi.BusinessRule;
import dev.tenon.spi.MigrationFunction;
import dev.tenon.spi.RuleType;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Business rules and migration functions, as the engine runs them. */
class PluggedInLogicTest {
  /** Holds if the caller is the instance's owner, and fails to run if there is none. */
  private static final class Owner implements RuleType {
    @Override
    public String id() {
      return "owner";
    }

    @Override
    public BusinessRule compile(JsonObject definition) {
      if (definition.containsKey("typo")) {
        throw new IllegalArgumentException("it takes no typo");
      }
      return (instance, context) -> {
        if (!instance.asJsonObject().containsKey("owner")) {
          throw new IllegalStateException(instance.toString());
        }
        return context
            .caller()
            .name()
            .equals(Optional.of(instance.asJsonObject().getString("owner")));
      };
    }
  }

  private static final class UpperCase implements MigrationFunction {
    @Override
    public String id() {
      return "upper-case";
    }

    @Override
    public Optional<JsonValue> up(JsonValue value) {
      return Optional.of(Trees.string(((JsonString) value).getString().toUpperCase(Locale.ROOT)));
    }
  }

  private static final Tenon TENON =
      new Engine(Limits.DEFAULTS, Plugins.of(new Owner(), new UpperCase()));
  private static final Caller ALICE = Caller.of("a", Set.of(), "1");
  private static final String RULES =
      "'rules':[{'id':'own','type':'owner','pointer':'/owner','message':'must be yours'}]";
  private static final JsonValue FIRST = json("{'name':'t','schema':{'type':'object'}}");
  private static final JsonValue SECOND =
      json(
          "{'name':'t','version':2,'schema':{'type':'object'},"
              + RULES
              + ",'migration':[{'op':'each','path':'/tags','steps':[{'op':'plugin','id':'upper-case'}]}]}");

  @Test
  void aRuleSeesTheHostsCallerAndItsErrorComesFromTheContract() {
    AdmittedContract contract = TENON.admit(SECOND);
    assertEquals(
        Verdict.Accepted.PLAIN,
        Fixtures.verdict(
            contract, json("{'owner':'a'}"), ValidateOptions.DEFAULTS.withCaller(ALICE)));
    assertEquals(
        new Verdict.Rejected(
            new Violation(Code.BUSINESS_RULE, "/owner", null, null, null, "own", "must be yours")),
        Fixtures.verdict(contract, json("{'owner':'a'}"), ValidateOptions.DEFAULTS));
  }

  @Test
  void rulesRunOnlyAfterTheSchemaPasses() {
    assertEquals(
        "type",
        ((Verdict.Rejected) TENON.admit(SECOND).validate(json("1"), ValidateOptions.DEFAULTS))
            .getKeyword());
  }

  @Test
  void aRuleThatFailsToRunIsNoPassAndTellsNothing() {
    Problem problem =
        refusal(
            () -> TENON.admit(SECOND).validate(json("{'pin':'SECRET'}"), ValidateOptions.DEFAULTS));
    assertEquals(Code.PLUGIN_FAILED, problem.code());
    assertTrue(
        problem.detail().startsWith("the rule type owner") && !problem.detail().contains("SECRET"),
        problem::detail);
  }

  @Test
  void aBadRuleRefusesItsContract() {
    Map.of(
            "{'id':'a','type':'other'}",
            "/rules/0/type",
            "{'type':'owner'}",
            "/rules/0",
            "{'id':'a','type':'owner','typo':1}",
            "/rules/0",
            "{'id':'a','type':'owner','pointer':'x'}",
            "/rules/0/pointer",
            "{'id':'a','type':'owner'},{'id':'a','type':'owner'}",
            "/rules/1/id")
        .forEach(
            (rules, at) ->
                assertEquals(
                    at,
                    refusal(
                            () ->
                                TENON.admit(
                                    json("{'name':'t','schema':true,'rules':[" + rules + "]}")))
                        .pointer()));
  }

  @Test
  void aMigrationCallsTheFunctionAndThenTheRules() {
    JsonValue old = json("{'owner':'a','tags':['x']}");
    MigrateOptions options = new MigrateOptions(1, false, false);
    Verdict.Migrated migrated =
        (Verdict.Migrated) TENON.migrate(List.of(FIRST, SECOND), old, options.withCaller(ALICE));
    assertEquals(json("{'owner':'a','tags':['X']}"), migrated.instance());
    assertFalse(migrated.lossless());
    Verdict.Rejected rejected =
        (Verdict.Rejected) TENON.migrate(List.of(FIRST, SECOND), old, options);
    assertEquals(
        List.of("own", Verdict.Stage.TARGET), List.of(rejected.getRule(), rejected.stage()));
  }

  @Test
  void aFunctionWithNoInverseRefusesADowngrade() {
    Verdict verdict =
        TENON.migrate(
            List.of(SECOND, FIRST),
            json("{'owner':'a','tags':['X']}"),
            new MigrateOptions(2, true, false, ALICE));
    assertEquals(Code.MIGRATION_FAILED, ((Verdict.Rejected) verdict).getCode());
    assertEquals("/tags/0", ((Verdict.Rejected) verdict).getPointer());
  }
}

package dev.tenon.engine;

import static dev.tenon.engine.Fixtures.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.Evidence;
import dev.tenon.api.Limits;
import dev.tenon.api.Side;
import dev.tenon.api.Source;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.spi.CompileContext;
import dev.tenon.spi.Compiled;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Trait;
import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** What a model's answer may not hold although its schema would tolerate it. */
class UndeclaredMembersTest {
  private static final Tenon TENON =
      new Engine(
          Limits.DEFAULTS,
          Plugins.of(
              new Fixtures.StrictProfile(),
              new Profile("lowered", Trait.OBJECT_ROOT),
              new Profile("bundled", Trait.MISSPELT_MEMBERS)));

  /** Each case gives the errors under a profile that lowers, and under one that bundles. */
  @TestFactory
  Stream<DynamicTest> cases() throws IOException {
    return Fixtures.cases(
        "undeclared.json",
        each -> {
          AdmittedContract contract =
              TENON.admit(
                  Trees.object().add("name", "t").add("inputSchema", each.get("schema")).build());
          assertEquals(
              "accepted",
              contract.validate(each.get("answer"), ValidateOptions.DEFAULTS).getStatus());
          for (String profile : List.of("lowered", "bundled")) {
            ValidateOptions options = ValidateOptions.DEFAULTS.withProfile(profile);
            List<String> expected = each.getJsonArray(profile).getValuesAs(JsonString::getString);
            Verdict verdict = contract.validate(each.get("answer"), options);
            assertEquals(expected, errors(verdict), profile);
            assertEquals(
                expected,
                errors(contract.validate(Fixtures.bytes(each.get("answer").toString()), options)));
            if (!expected.isEmpty()) {
              Verdict encoded = contract.encode(each.get("answer"), options);
              assertEquals(Code.NOT_EXPRESSIBLE, ((Verdict.Rejected) encoded).getCode());
            }
          }
        });
  }

  @Test
  void aPartThatTravelsAsTextIsClosedToo() {
    String nested = "{'type':'object','properties':{'dryRun':{'type':'boolean'}}}";
    int depth = 40;
    for (int level = 0; level < depth; level++) {
      nested = "{'type':'array','items':" + nested + "}";
    }
    AdmittedContract contract =
        TENON.admit(json("{'name':'t','schema':{'properties':{'a':" + nested + "}}}"));
    String instance = "{'a':" + "[".repeat(depth) + "{'dryRun':true}" + "]".repeat(depth) + "}";
    String encoded =
        ((Verdict.Accepted) contract.encode(json(instance), Fixtures.STRICT)).instance().toString();
    assertFalse(encoded.contains("\"dryRun\""), "the innermost object travels as text");
    byte[] misspelt = encoded.replace("dryRun", "dry_run").getBytes(UTF_8);
    assertEquals(
        List.of(
            "/a" + "/0".repeat(depth) + "/* is not an allowed member; did you mean \"dryRun\"?"),
        errors(contract.validate(misspelt, Fixtures.STRICT)));
  }

  @Test
  void aSuggestionNeverNamesAHostFilledMember() {
    AdmittedContract contract =
        TENON.admit(
            json(
                "{'name':'t','hostFilled':['/userId'],'schema':{'type':'object','properties':{'q':{},'userId':{}}}}"));
    ValidateOptions options =
        ValidateOptions.DEFAULTS
            .withProfile("lowered")
            .withHostValues(Map.of("/userId", json("1")));
    assertEquals(
        List.of("/* is not an allowed member; remove it or use \"q\""),
        errors(contract.validate(json("{'user_id':2}"), options)));
  }

  @Test
  void theSchemaIsClosedWhereTheVerdictIs() {
    JsonObject schema =
        TENON
            .admit(json("{'name':'t','schema':{'properties':{'a':{'type':'object'}}}}"))
            .compile("lowered")
            .schema();
    assertEquals(
        json("{'type':'object','properties':{'a':{'type':'object'}},'additionalProperties':false}"),
        schema);
  }

  private static List<String> errors(Verdict verdict) {
    return verdict instanceof Verdict.Rejected rejected
        ? rejected.errors().stream().map(error -> error.pointer() + " " + error.message()).toList()
        : List.of();
  }

  private record Profile(String id, Trait<Boolean> flag) implements VendorProfile {
    @Override
    public String vendor() {
      return "Sample";
    }

    @Override
    public List<Revision> revisions() {
      LocalDate day = LocalDate.of(2027, 1, 2);
      Source guide = new Source("https://example.org/guide", "Guide", day);
      return List.of(
          new Revision("1", day, List.of(flag.is(true, "A rule.", Evidence.DOCUMENTED, guide))));
    }

    @Override
    public Compiled compile(CompileContext context) {
      return new Compiled(
          id.equals("lowered")
              ? context.lower()
              : context.bundle(Side.INPUT, CompileContext.Root.OBJECT),
          Trees.object().add("tool", context.named()).build());
    }
  }
}

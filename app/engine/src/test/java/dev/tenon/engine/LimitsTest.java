package dev.tenon.engine;

import static dev.tenon.engine.Fixtures.TENON;
import static dev.tenon.engine.Fixtures.admit;
import static dev.tenon.engine.Fixtures.bytes;
import static dev.tenon.engine.Fixtures.json;
import static dev.tenon.engine.Fixtures.refusal;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.Limits;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.model.plugin.Plugins;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LimitsTest {
  private static String nested(int depth) {
    return "[".repeat(depth) + "]".repeat(depth);
  }

  /** Definitions that each refer to the next, wherever the template has a %s. */
  private static String chain(int length, String template) {
    return IntStream.range(0, length)
        .mapToObj(
            level ->
                "'d"
                    + level
                    + "':"
                    + template.replace("%s", "{'$ref':'#/$defs/d" + (level + 1) + "'}"))
        .collect(
            joining(
                ",", "{'$ref':'#/$defs/d0','$defs':{", ",'d" + length + "':{'type':'integer'}}}"));
  }

  @Test
  void textIsReadUpToEachLimitAndNoFurther() {
    AdmittedContract contract = admit("{'items':{'$ref':'#'},'minimum':0}");
    for (String text :
        List.of(nested(256), "1".repeat(1000), "'" + "x".repeat((8 << 20) - 2) + "'")) {
      assertEquals(
          Verdict.Accepted.PLAIN, contract.validate(bytes(text), ValidateOptions.DEFAULTS));
    }
    for (String text :
        List.of(nested(257), "1".repeat(1001), "1e9999999999", "'" + "x".repeat(8 << 20) + "'")) {
      assertEquals(
          Code.LIMIT_EXCEEDED,
          refusal(() -> contract.validate(bytes(text), ValidateOptions.DEFAULTS)).code());
    }
  }

  @Test
  void errorsAreCappedAfterSorting() {
    JsonValue instance = json("{'z':[" + "0,".repeat(999) + "0],'a':0}");
    Verdict.Rejected rejected =
        (Verdict.Rejected)
            Fixtures.verdict(
                admit("{'properties':{'z':{'items':false},'a':false}}"),
                instance,
                ValidateOptions.DEFAULTS);
    assertTrue(rejected.truncated());
    assertEquals(
        Stream.concat(Stream.of("/a"), IntStream.range(0, 19).mapToObj(index -> "/z/" + index))
            .toList(),
        rejected.errors().stream().map(Violation::pointer).toList());
  }

  @Test
  void exhaustedWorkIsARefusalEvenUnderNot() {
    Tenon frugal = new Engine(new Limits(1 << 20, 256, 1000, 20, 200_000, 0), Plugins.of());
    String schema =
        chain(40, "{'anyOf':[%s,%s]}").replaceFirst("'\\$ref':'#/\\$defs/d0'", "'not':{$0}");
    AdmittedContract contract = frugal.admit(json(schema));
    assertEquals(
        Code.LIMIT_EXCEEDED,
        refusal(() -> contract.validate(json("0.5"), ValidateOptions.DEFAULTS)).code());
  }

  @Test
  void doublingReferencesDoNotDoubleTheWork() {
    assertEquals(
        Verdict.Accepted.PLAIN,
        admit(chain(60, "{'allOf':[%s,%s]}")).validate(json("1"), ValidateOptions.DEFAULTS));
    for (String template :
        List.of(
            "{'type':'object','properties':{'a':%s,'b':%s}}",
            "{'anyOf':[%s,{'items':%s}]}",
            "{'oneOf':[{'minimum':1,'allOf':[%s]},{'maximum':5,'allOf':[%s]}]}")) {
      assertTrue(admit(chain(60, template)).compile("strict").bytes() < 200_000, template);
    }
  }

  @Test
  void aLongChainOfMembersNeedsNoStackButOneOfReferencesIsRefused() {
    assertEquals(
        Verdict.Accepted.PLAIN,
        admit(chain(10_000, "{'properties':{'a':%s}}"))
            .validate(json("{'a':{}}"), ValidateOptions.DEFAULTS));
    assertEquals(Code.LIMIT_EXCEEDED, refusal(() -> admit(chain(10_000, "%s"))).code());
  }

  @Test
  void aContractIsAdmittedOnceButNotForItsReordering() {
    String text = "{'properties':{'a':true,'b':true}}";
    assertSame(TENON.admit(json(text)), TENON.admit(json(text)));
    assertNotEquals(
        TENON.admit(json(text)), TENON.admit(json("{'properties':{'b':true,'a':true}}")));
  }

  @Test
  void branchesThatShareAMemberDoNotDoubleTheWorkAtEachLevel() {
    AdmittedContract contract =
        admit(
            "{'anyOf':[{'properties':{'c':{'$ref':'#'}},'required':['a']},{'properties':{'c':{'$ref':'#'}},'required':['b']}]}");
    String deep = "{'c':".repeat(100) + "{'b':1}" + ",'b':1}".repeat(100);
    assertEquals(
        Verdict.Accepted.PLAIN, Fixtures.verdict(contract, json(deep), ValidateOptions.DEFAULTS));
  }

  @Test
  void aTreeIsBoundedByItsValuesToo() {
    assertEquals(
        Code.LIMIT_EXCEEDED, refusal(() -> json("[" + "{},".repeat(1 << 20) + "{}]")).code());
  }

  private static String many(int count, String template) {
    return IntStream.range(0, count)
        .mapToObj(index -> template.replace("%d", "" + index))
        .collect(joining(","));
  }

  @Test
  void wideUnionsCompile() {
    for (String branch :
        List.of(
            "{'const':'v%d','title':'T%d'}",
            "{'properties':{'m%d':{'type':'string'}}}",
            "{'properties':{'k':{'const':%d}},'required':['k']}")) {
      assertTrue(
          admit("{'anyOf':[" + many(3000, branch) + "]}").compile("strict").bytes() < 300_000,
          branch);
    }
  }

  @Test
  void neitherCompilingNorEncodingMultipliesItsInputPastTheLimit() {
    String shared = "'$defs':{'d':{'type':'string','description':'" + "x".repeat(400_000) + "'}}";

    AdmittedContract repeating =
        admit(
            "{"
                + shared
                + ",'properties':{"
                + many(40, "'m%d':{'$ref':'#/$defs/d','minLength':%d}")
                + "}}");
    assertEquals(Code.LIMIT_EXCEEDED, refusal(() -> repeating.compile("strict")).code());
    AdmittedContract optional =
        admit(
            "{'items':{'properties':{"
                + many(4, "'" + "n".repeat(5000) + "%d':{'type':'string'}")
                + "}}}");
    assertEquals(
        Code.LIMIT_EXCEEDED,
        refusal(() -> optional.encode(json("[" + many(3000, "{}") + "]"), Fixtures.STRICT)).code());
  }
}

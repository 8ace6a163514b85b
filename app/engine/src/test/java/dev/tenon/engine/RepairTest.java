package dev.tenon.engine;

import static dev.tenon.engine.Fixtures.STRICT;
import static dev.tenon.engine.Fixtures.TENON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.AdmittedTools;
import dev.tenon.api.Case;
import dev.tenon.api.JsonValues;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Which of a model's slips are mended, and which stay errors. */
class RepairTest {
  private static final List<String> LEAVES =
      List.of(
          "{}",
          "{'type':'string'}",
          "{'type':'string','minLength':1}",
          "{'type':'integer'}",
          "{'type':['boolean','null']}",
          "{'enum':['','true','[1]','a, b','```',null,1]}",
          "{'type':'object'}");

  /** A case without repairs must be rejected. */
  @TestFactory
  Stream<DynamicTest> cases() throws IOException {
    return Fixtures.cases(
        "repairs.json",
        each -> {
          Verdict verdict =
              TENON
                  .admit(Trees.object().add("name", "t").add("schema", each.get("schema")).build())
                  .validate(
                      each.getString("text").getBytes(UTF_8),
                      (each.containsKey("strict") ? STRICT : ValidateOptions.DEFAULTS)
                          .withRepair());
          if (!each.containsKey("repairs")) {
            assertInstanceOf(Verdict.Rejected.class, verdict);
            return;
          }
          Verdict.Accepted accepted =
              assertInstanceOf(Verdict.Accepted.class, verdict, verdict::toString);
          assertEquals(each.get("instance").toString(), accepted.instance().toString());
          assertEquals(
              each.getJsonArray("repairs").getValuesAs(JsonString::getString),
              accepted.repairs().stream()
                  .map(repair -> repair.pointer() + " " + JsonValues.word(repair.slip()))
                  .toList());
        });
  }

  @Test
  void aHostFilledMemberIsNoWrapper() {
    AdmittedContract contract =
        TENON.admit(
            Fixtures.json(
                "{'name':'t','hostFilled':['/u'],'schema':{'type':'object','properties':{'u':{},'n':{}},'required':['n']}}"));
    ValidateOptions options =
        ValidateOptions.DEFAULTS.withRepair().withHostValues(Map.of("/u", JsonValue.TRUE));
    assertInstanceOf(
        Verdict.Rejected.class, contract.validate(Fixtures.json("{'u':{'n':1}}"), options));
  }

  @Test
  void aWrapperMayBeTheToolsOwnNameButNotAnothers() {
    String schema =
        "'parameters':{'type':'object','properties':{'n':{'type':'integer'}},'required':['n']}";
    AdmittedTools tools =
        TENON.admitTools(
            Stream.of("files.read", "answer")
                .<JsonValue>map(name -> Fixtures.json("{'name':'%s',%s}".formatted(name, schema)))
                .toList());
    String sent = tools.compile("strict", List.of()).sentName("files.read");
    Map.of("files.read", true, "input", true, "answer", false)
        .forEach((key, isWrapper) -> assertEquals(isWrapper, unwraps(tools, sent, key), key));
    assertTrue(unwraps(tools, sent, sent));
  }

  private static boolean unwraps(AdmittedTools tools, String name, String key) {
    JsonValue answer = Fixtures.json("{'%s':{'n':1}}".formatted(key));
    return tools.validate(name, answer, STRICT.withRepair()) instanceof Verdict.Accepted;
  }

  @Test
  void aValidAnswerIsNeverChanged() {
    forEachValidAnswer(
        (answer, text) -> {
          Verdict.Accepted accepted = (Verdict.Accepted) answer.judge(text);
          assertTrue(JsonValues.same(answer.instance, accepted.instance()), text);
          assertTrue(
              accepted.repairs().stream()
                  .allMatch(each -> each.slip() == Verdict.Slip.WHOLE_NUMBER),
              text);
        });
  }

  @Test
  void anAnswerThatWasCutOffIsNeverCompleted() {
    forEachValidAnswer(
        (answer, text) -> {
          for (String whole : List.of(text, "```json\n" + text + "\n```")) {
            for (int end = 1; end < whole.length(); end += 1 + whole.length() / 40) {
              String start = whole.substring(0, end);
              assertInstanceOf(Verdict.Rejected.class, answer.judge(start), start);
            }
          }
          // The same holds for an answer that came whole, as text, but for its last character.
          String cut = JsonValues.quote(text.substring(0, text.length() - 1));
          assertInstanceOf(Verdict.Rejected.class, answer.judge(cut), cut);
        });
  }

  private record Answer(AdmittedContract contract, ValidateOptions options, JsonValue instance) {
    Verdict judge(String text) {
      return contract.validate(text.getBytes(UTF_8), options.withRepair());
    }
  }

  private static void forEachValidAnswer(BiConsumer<Answer, String> check) {
    Random random = new Random(13);
    int count = 0;
    for (int round = 0; round < 120; round++) {
      AdmittedContract contract = Fixtures.admit(object(random, 2));
      for (Case each : contract.cases().cases().stream().filter(Case::valid).limit(8).toList()) {
        check.accept(
            new Answer(contract, ValidateOptions.DEFAULTS, each.instance()),
            each.instance().toString());
        if (contract.encode(each.instance(), STRICT) instanceof Verdict.Accepted encoded) {
          check.accept(
              new Answer(contract, STRICT, each.instance()), encoded.instance().toString());
          count++;
        }
      }
    }
    assertTrue(count > 300, "only " + count + " answers");
  }

  private static String object(Random random, int depth) {
    return "{'type':'object','properties':{'a':%s,'b':%s},'required':[%s]}"
        .formatted(schema(random, depth), schema(random, depth), random.nextBoolean() ? "'a'" : "");
  }

  private static String schema(Random random, int depth) {
    return switch (random.nextInt(depth == 0 ? 1 : 6)) {
      case 1 -> object(random, depth - 1);
      case 2 -> "{'type':'array','items':%s}".formatted(schema(random, depth - 1));
      case 3 -> "{'type':'object','additionalProperties':%s}".formatted(schema(random, depth - 1));
      case 4 -> "{'anyOf':[%s,%s]}".formatted(schema(random, depth - 1), schema(random, depth - 1));
      default -> LEAVES.get(random.nextInt(LEAVES.size()));
    };
  }
}

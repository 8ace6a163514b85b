package dev.tenon.engine;

import static dev.tenon.engine.Fixtures.bytes;
import static dev.tenon.engine.Fixtures.json;
import static dev.tenon.engine.Fixtures.refusal;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedTools;
import dev.tenon.api.Change;
import dev.tenon.api.Code;
import dev.tenon.api.CompileResult;
import dev.tenon.api.Evidence;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.Problem;
import dev.tenon.api.Source;
import dev.tenon.api.Tenon;
import dev.tenon.api.ToolSet;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.spi.CompileContext;
import dev.tenon.spi.Compiled;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import dev.tenon.spi.Trait;
import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ToolSetTest {
  private static final int TOOLS = 4;
  private static final int OPTIONAL = 6;
  private static final int UNIONS = 5;
  private static final Tenon TENON = new Engine(Limits.DEFAULTS, Plugins.of(new Budgeted()));
  private static final ValidateOptions OPTIONS =
      ValidateOptions.DEFAULTS.withProfile("budgeted").withFeedback();

  @Test
  void namesThatAGrammarWouldConfuseGetAliasesInAnyOrder() {
    List<String> aliased = List.of("a_b", "a-b", "a__b", "t_schema", "t-schema-id", "call");
    List<JsonValue> tools =
        Stream.concat(aliased.stream(), Stream.of("t", "t_schemas", "u_schema", "c-d", "ab"))
            .map(name -> tool(name, 0, 0))
            .collect(toCollection(ArrayList::new));
    ToolSet set = TENON.compile(tools, "budgeted");
    assertEquals(aliased, List.copyOf(set.names().values()));
    Collections.reverse(tools);
    assertEquals(set.names(), TENON.compile(tools, "budgeted").names());
    for (int index = 0; index < aliased.size(); index++) {
      String alias = set.sentName(aliased.get(index));
      JsonObject sent = ((CompileResult) set.results().get(index)).envelopes();
      assertEquals(alias, sent.getJsonObject("tool").getString("name"));
      assertEquals(
          aliased.get(index),
          TENON.admitTools(tools).find(alias, "budgeted").orElseThrow().contract().name());
    }
    assertEquals(Map.of(), TENON.compile(List.of(tool("a_b", 0, 0)), "budgeted").names());
  }

  @Test
  void theStrictToolsAreTheEarliestOfTheLargestChoicesThatFit() {
    Random random = new Random(7);
    for (int round = 0; round < 200; round++) {
      int size = random.nextInt(9);
      int[] optional = random.ints(size, 0, 5).toArray();
      int[] unions = random.ints(size, 0, 4).toArray();
      List<JsonValue> tools =
          IntStream.range(0, size).mapToObj(i -> tool("t" + i, optional[i], unions[i])).toList();
      List<Integer> best = List.of();
      // The first tool is the highest bit, so earlier choices are tried first.
      for (int choice = (1 << size) - 1; choice > 0; choice--) {
        int bits = choice;
        List<Integer> chosen =
            IntStream.range(0, size)
                .filter(i -> (bits >> (size - 1 - i)) % 2 == 1)
                .boxed()
                .toList();
        if (chosen.size() > best.size()
            && chosen.size() <= TOOLS
            && chosen.stream().mapToInt(i -> optional[i]).sum() <= OPTIONAL
            && chosen.stream().mapToInt(i -> unions[i]).sum() <= UNIONS) {
          best = chosen;
        }
      }
      assertEquals(best, strict(TENON.compile(tools, "budgeted")), tools::toString);
    }
  }

  @Test
  void aToolThatIsNotStrictKeepsItsShapeAndIsValidated() {
    JsonValue large = tool("large", 6, 0);
    AdmittedTools tools = TENON.admitTools(List.of(large, tool("a", 1, 0), tool("b", 1, 0)));
    CompileResult inSet = (CompileResult) tools.compile("budgeted").results().get(0);
    CompileResult alone = TENON.admit(large).compile("budgeted");
    assertEquals(List.of(1, 2), strict(tools.compile("budgeted")));
    assertEquals(alone.schema(), inSet.schema());
    assertEquals(alone.binding(), inSet.binding());
    assertEquals("max-optional", inSet.changes().get(0).rule());
    assertEquals(Change.Effect.RELAXED, inSet.changes().get(0).effect());
    assertInstanceOf(Verdict.Accepted.class, tools.validate("large", bytes("{'o0':'x'}"), OPTIONS));
    assertEquals("/o0", rejected(tools.validate("large", json("{'o0':1}"), OPTIONS)).getPointer());
  }

  @Test
  void namedToolsGoFirstInTheOrderOfTheirNames() {
    AdmittedTools tools =
        TENON.admitTools(List.of(tool("a", 1, 0), tool("b.c", 5, 0), tool("d", 6, 0)));
    String alias = tools.compile("budgeted").sentName("b.c");
    assertEquals(List.of(2), strict(tools.compile("budgeted", List.of("d", "b.c", "d"))));
    assertEquals(List.of(0, 1), strict(tools.compile("budgeted", List.of(alias, "d"))));
    assertEquals(
        "/strict/1", refusal(() -> tools.compile("budgeted", List.of("a", "e"))).pointer());
  }

  @Test
  void aToolThatIsNeverStrictTakesNoRoom() {
    List<JsonValue> tools = List.of(tool(Budgeted.NEVER_STRICT, 6, 0), tool("a", 6, 0));
    assertEquals(List.of(1), strict(TENON.compile(tools, "budgeted")));
  }

  @Test
  void thousandsOfToolsStayWithinTheWorkLimit() {
    List<JsonValue> tools =
        IntStream.range(0, 2000).mapToObj(i -> tool("t" + i, 2 - i / 1000, 0)).toList();
    assertEquals(List.of(0, 1, 1000, 1001), strict(TENON.compile(tools, "budgeted")));
  }

  @Test
  void aCallIsJudgedUnderEitherName() {
    AdmittedTools tools = TENON.admitTools(List.of(tool("a.b", 1, 0), tool("c", 0, 0)));
    ToolSet set = tools.compile("budgeted");
    String alias = set.sentName("a.b");
    assertEquals(Map.of(alias, "a.b"), set.names());
    assertEquals(Map.of("a.b", alias), set.getAliases());
    assertEquals(List.of("a.b", "c"), List.of(set.ownName(alias), set.ownName("c")));
    for (String name : List.of(alias, "a.b")) {
      assertEquals("a.b", tools.find(name, "budgeted").orElseThrow().contract().name());
    }
    assertTrue(tools.find("a.b", null).isPresent());
    assertFalse(tools.find(alias, null).isPresent());
  }

  @Test
  void anUnknownNameGetsRealOnesAndIsNotRepeated() {
    AdmittedTools tools =
        TENON.admitTools(
            Stream.of("read_file", "list_pages", "search").map(name -> tool(name, 0, 0)).toList());
    Map.of(
            "SECRET.readFile", "did you mean \"read_file\"?",
            "serach", "did you mean \"search\"?",
            "open_page", "the tools are \"list_pages\", \"read_file\", \"search\"",
            "pages", "did you mean \"list_pages\"?",
            "search_SECRET", "the tools are \"search\", \"read_file\", \"list_pages\"",
            "", "the tools are \"read_file\", \"list_pages\", \"search\"")
        .forEach(
            (name, advice) -> {
              Verdict.Rejected verdict = rejected(tools.validate(name, json("{}"), OPTIONS));
              assertEquals(Code.UNKNOWN_TOOL, verdict.getCode());
              assertEquals(
                  "There is no tool with that name; " + advice,
                  verdict.feedbackForms().getString("text"));
              assertFalse(JsonValues.text(verdict.toJson()).contains("SECRET"));
            });
  }

  @Test
  void aToolThatFailsCannotBeCalledAndFailsNoOther() {
    AdmittedTools tools =
        TENON.admitTools(List.of(json("{'name':'bad','schema':{'type':7}}"), tool("a", 0, 0)));
    assertEquals(List.of(1), strict(tools.compile("budgeted", List.of("bad"))));
    Verdict.Rejected verdict = rejected(tools.validate("bad", json("{}"), OPTIONS));
    assertTrue(verdict.errors().get(0).message().contains("1 of the contracts cannot be used"));
  }

  @Test
  void aSetThatWasSeenIsLookedUp() {
    List<JsonValue> list = List.of(tool("a", 6, 0), tool("b", 6, 0));
    assertSame(
        TENON.compile(list, "budgeted"),
        TENON.admitTools(JsonValues.bytes(JsonValues.array(list))).compile("budgeted"));
  }

  @Test
  void aCachedSetFollowsTheTrustedSchemas() {
    List<JsonValue> list =
        List.of(json("{'name':'a','schema':{'properties':{'p':{'$ref':'https://x.example/p'}}}}"));
    assertInstanceOf(Problem.class, TENON.compile(list, "budgeted").results().get(0));
    for (String type : List.of("string", "integer", "string")) {
      Tenon trusting = TENON.trusting(uri -> Optional.of(json("{'type':'" + type + "'}")));
      Verdict verdict = trusting.admitTools(list).validate("a", json("{'p':1}"), OPTIONS);
      assertEquals(type.equals("integer"), verdict instanceof Verdict.Accepted);
    }
  }

  private static Verdict.Rejected rejected(Verdict verdict) {
    return assertInstanceOf(Verdict.Rejected.class, verdict);
  }

  private static List<Integer> strict(ToolSet set) {
    List<Integer> strict = new ArrayList<>();
    for (int index = 0; index < set.results().size(); index++) {
      if (set.results().get(index) instanceof CompileResult tool
          && tool.envelopes().getJsonObject("tool").containsKey("enforced")) {
        strict.add(index);
      }
    }
    return strict;
  }

  private static JsonValue tool(String name, int optional, int unions) {
    List<String> required = IntStream.range(0, unions).mapToObj(i -> "'u" + i + "'").toList();
    String members =
        Stream.concat(
                IntStream.range(0, optional).mapToObj(i -> "'o" + i + "':{'type':'string'}"),
                required.stream().map(member -> member + ":{'type':['string','number']}"))
            .collect(joining(","));
    return json(
        "{'name':'%s','schema':{'type':'object','properties':{%s},'required':%s,'additionalProperties':false}}"
            .formatted(name, members, required));
  }

  /** A vendor whose small budgets count only the tools that it enforces. */
  private static final class Budgeted implements VendorProfile {
    static final String NEVER_STRICT = "never_strict";
    private static final LocalDate DAY = LocalDate.of(2027, 1, 2);

    @Override
    public String id() {
      return "budgeted";
    }

    @Override
    public String vendor() {
      return "Acme";
    }

    @Override
    public List<Revision> revisions() {
      return List.of(
          new Revision(
              "1",
              DAY,
              List.of(
                  rule(Trait.TOOL_NAMES, new Trait.Names("-", false, 20)),
                  rule(Trait.RESERVED_TOOL_NAMES, List.of("call")),
                  rule(Trait.TOOL_RULE_SUFFIXES, List.of("schema")),
                  rule(Trait.MAX_TOOLS, TOOLS),
                  rule(Trait.MAX_OPTIONAL, OPTIONAL),
                  rule(Trait.MAX_UNIONS, UNIONS))));
    }

    private static <T> Rule<T> rule(Trait<T> trait, T value) {
      Source guide = new Source("https://acme.example/docs", "Guide", DAY);
      return trait.is(value, "Acme says so.", Evidence.DOCUMENTED, guide);
    }

    @Override
    public Compiled compile(CompileContext context) {
      JsonObject plain = JsonValues.object().add("tool", context.named()).build();
      JsonObject enforced =
          JsonValues.object().add("tool", context.named().add("enforced", true)).build();
      return new Compiled(
              context.lower(), context.toolName().equals(NEVER_STRICT) ? plain : enforced)
          .orNonStrict(plain);
    }
  }
}

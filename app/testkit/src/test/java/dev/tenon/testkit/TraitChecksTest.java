package dev.tenon.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tenon.spi.RegexFeature;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Trait;
import jakarta.json.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;

/** For each trait, a schema that only just keeps it and one that only just breaks it. */
class TraitChecksTest {
  private static final JsonObject TOOL = Json.object("name", "a.b");

  @Test
  void vocabulary() {
    tells(Trait.KEYWORDS, List.of(), "{'properties':{'not':{}}}", "{'items':{'not':{}}}");
    tells(Trait.FORMATS, List.of("date"), "{'format':'date'}", "{'$defs':{'a':{'format':'uri'}}}");
    tells(Trait.PLAIN_ENUMS, true, "{'enum':[1,'a']}", "{'enum':[1,null]}");
    tells(
        Trait.SINGLE_TYPE_ENUMS,
        true,
        "{'type':'string','enum':['a']}",
        "{'type':['string','null'],'enum':['a']}");
    tells(Trait.NO_REFS, true, member("$ref"), "{'items':{'$ref':'#'}}");
    tells(
        Trait.NULLABLE_KEYWORD,
        true,
        "{'type':'string','nullable':true}",
        "{'anyOf':[{'type':'NULL'}]}");
    tells(Trait.UPPER_CASE_TYPES, true, "{'type':'ARRAY'}", "{'items':{'type':'string'}}");
    tells(Trait.BARRED_IN_LITERALS, "\n", "{'const':'a'}", "{'enum':['a\\n']}");
    Trait.Names names = new Trait.Names("-", true, 3);
    for (String barred : List.of("a.b", "1ab", "abcd", "")) {
      tells(Trait.PROPERTY_NAMES, names, member("a-b"), member(barred));
    }
    Revision revision = FakeProfile.stating(Trait.TOOL_NAMES, names);
    assertThrows(ProfileViolation.class, () -> TraitChecks.check(revision, Json.object(), TOOL));
  }

  @Test
  void patterns() {
    pattern(RegexFeature.LOOKAROUND, "\\\\(?=[(?!]", "a(?<!b)");
    pattern(RegexFeature.BACKREFERENCE, "\\\\\\\\1", "(a)\\\\1");
    pattern(RegexFeature.WORD_BOUNDARY, "[\\\\b]", "a\\\\b");
    pattern(RegexFeature.UNICODE_PROPERTY, "p{2}", "[\\\\p{L}]");
    pattern(RegexFeature.LARGE_REPEAT, "a{1,100}", "a{1,101}");
  }

  @Test
  void structure() {
    tells(Trait.OBJECT_ROOT, true, "{'type':'object'}", "{'type':['object','null']}");
    tells(
        Trait.CLOSED_OBJECTS,
        true,
        "{'type':'object','additionalProperties':false}",
        "{'anyOf':[{'type':['object','null']}]}");
    tells(Trait.ALL_REQUIRED, true, "{'properties':{'a':{}},'required':['a']}", member("a"));
    tells(Trait.TYPED_VALUES, true, "{'type':'null'}", "{'type':'array','items':true}");
    tells(Trait.BARE_REFS, true, "{'items':{'$ref':'#'}}", "{'items':{'$ref':'#','title':''}}");
    String optional = "{'properties':{'a':{'items':{'$ref':'#'}}}}";
    String required = "{'properties':{'a':{'items':{'$ref':'#'}}},'required':['a']}";
    tells(Trait.RECURSION, Trait.Recursion.IN_OPTIONAL_MEMBERS, optional, required);
    tells(Trait.RECURSION, Trait.Recursion.NOWHERE, member("a"), optional);
  }

  @Test
  void sizes() {
    String shared = "{'$defs':{'d':{'type':'object'}},'properties':{'a':{'$ref':'#/$defs/d'}%s}}";
    tells(
        Trait.MAX_DEPTH,
        2,
        shared.formatted(""),
        shared.formatted(",'b':{'items':{'$ref':'#/$defs/d'}}"));
    tells(
        Trait.MAX_DEPTH,
        1,
        "{'items':{'$ref':'#'}}",
        "{'items':{'type':'array','items':{'$ref':'#'}}}");
    String two = "{'properties':{'a':{'properties':{'b':{}}}}}";
    tells(Trait.MAX_PROPERTIES, 1, member("a"), two);
    tells(Trait.MAX_OPTIONAL, 1, member("a"), two);
    String twice = "{'$defs':{'d':" + member("a") + "},'prefixItems':[{'$ref':'#/$defs/d'}%s]}";
    tells(Trait.MAX_OPTIONAL, 1, twice.formatted(""), twice.formatted(",{'$ref':'#/$defs/d'}"));
    tells(Trait.MAX_BOUND, 9L, "{'minimum':-9}", "{'minimum':-10}");
    tells(Trait.MAX_UNIONS, 1, "{'anyOf':[{}]}", "{'anyOf':[{'type':['string','null']}]}");
    tells(Trait.MAX_ENUM_VALUES, 2, "{'enum':[1,2]}", "{'enum':[1,2],'items':{'enum':[3]}}");
    tells(Trait.MAX_CHARACTERS, 2, member("ab"), "{'properties':{'ab':{'const':'c'}}}");
    tells(Trait.LONG_ENUM, new Trait.LongEnum(1, 2), "{'enum':['abc']}", "{'enum':['ab','c']}");
    tells(Trait.MAX_MIN_ITEMS, 1, "{'minItems':1}", "{'minItems':2}");
  }

  private static void pattern(RegexFeature feature, String keeps, String breaks) {
    tells(
        Trait.BARRED_REGEX,
        List.of(feature),
        "{'pattern':'" + keeps + "'}",
        "{'pattern':'" + breaks + "'}");
  }

  private static String member(String name) {
    return "{'properties':{'" + name + "':{}}}";
  }

  private static <T> void tells(Trait<T> trait, T value, String keeps, String breaks) {
    Revision revision = FakeProfile.stating(trait, value);
    TraitChecks.check(revision, schema(keeps), TOOL);
    assertEquals(
        "the output breaks the rule " + trait.id(),
        assertThrows(
                ProfileViolation.class,
                () -> TraitChecks.check(revision, schema(breaks), TOOL),
                breaks)
            .promise());
  }

  private static JsonObject schema(String text) {
    return Json.read(text.replace('\'', '"')).asJsonObject();
  }
}

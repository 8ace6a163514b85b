package dev.tenon.engine;

import static dev.tenon.engine.Fixtures.TENON;
import static dev.tenon.engine.Fixtures.admit;
import static dev.tenon.engine.Fixtures.bytes;
import static dev.tenon.engine.Fixtures.json;
import static dev.tenon.engine.Fixtures.refusal;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.Problem;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.JsonWriter;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
  @Test
  void nothingOfATextOutlivesItsCall() {
    List<WeakReference<Object>> parts = new ArrayList<>();
    for (String text : List.of("{'plain':1,'next':2}", "{\n  'indented': 'é'\n}")) {
      byte[] json = Fixtures.bytes(text);
      parts.add(new WeakReference<>(json));
      Fixtures.TENON
          .parse(json)
          .asJsonObject()
          .keySet()
          .forEach(key -> parts.add(new WeakReference<>(key)));
    }
    System.gc();
    assertEquals(
        List.of(), parts.stream().map(WeakReference::get).filter(Objects::nonNull).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'a': SECRET}|a word is not true",
        "{'a': 1,}|a comma stands before a closing brace",
        "[1,]|a comma stands before a closing bracket",
        "{'a': 1 /* SECRET */}|no comments",
        "{SECRET: 1}|double quotes",
        "{'a': 'SECRET|ends before",
        "[1 2]|a comma is missing",
        "[01]|number is malformed",
        "[NaN]|no NaN",
        "{'\\ud800': 1}|half of a surrogate pair",
        "{} {}|more text follows",
        "` `|is empty",
        "{'SECRET': 1, 'SECRET': 2}|same key twice"
      })
  void badTextGetsItsCauseAndIsNotQuoted(String text, String cause) {
    Problem problem = refusal(() -> TENON.parse(bytes("\n" + text)));
    assertEquals(Code.INVALID_JSON, problem.code());
    assertEquals(2, problem.line());
    assertTrue(problem.detail().contains(cause), problem::detail);
    assertFalse(problem.detail().contains("SECRET"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "true",
        "{'properties':{'a':{'properties':{'k':true}}}}",
        "{'additionalProperties':{'required':['x']}}",
        "{'anyOf':[{'required':['a']},{'required':['b']}]}",
        "false"
      })
  void aRepeatedKeyIsFoundWhereverItIs(String schema) {
    Verdict verdict =
        admit(schema).validate(bytes("{'a':{'k':1,'x':1,'\\u006b':2}}"), ValidateOptions.DEFAULTS);
    assertEquals(Code.INVALID_JSON, ((Verdict.Rejected) verdict).getCode());
  }

  @Test
  void aFaultIsPlacedAsAnEditorCountsAndATrailingCommaAtTheComma() {
    for (String mark : List.of("", "\uFEFF")) {
      for (String text :
          List.of(
              "{'é名🌲': 1 ^'b': 2}",
              "{\r\n'名': 1^,\r\n\t}",
              "[\n'é',\n'é'^,\n\n]",
              "[1^,]",
              "{'é':^]")) {
        List<String> before = text.substring(0, text.indexOf('^') + 1).lines().toList();
        Problem problem = refusal(() -> TENON.parse(bytes(mark + text.replace("^", ""))));
        assertEquals(before.size(), problem.line(), text);
        assertEquals(before.get(before.size() - 1).length(), problem.column(), text);
      }
    }
  }

  @Test
  void aMarkdownFenceIsNamed() {
    assertTrue(refusal(() -> json("```json\n{}\n```")).detail().contains("Markdown code fence"));
  }

  @Test
  void filesAsPeopleSaveThemReadTheSame() {
    String saved = "\uFEFF\r\n{\"名\":\r\n 1}\r\n\r\n";
    assertEquals(json("{'名':1}"), TENON.parse(saved.getBytes(UTF_8)));
    assertEquals(json("{'名':1}"), TENON.parse(saved.getBytes(UTF_16LE)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{'k':'\\udc00a\\ud83c','🌲':'🌲\\ud83c🌲'}", "[9007199254740993,0.10,1E+400,-7]"})
  void writingKeepsEveryCharacterAndDigit(String text) {
    assertEquals(text.replace('\'', '"'), new String(JsonWriter.bytes(json(text)), UTF_8));
  }

  @Test
  void aKeyIsMatchedWholeWhateverItsSpelling() {
    AdmittedContract contract =
        admit(
            "{'properties':{'ab':{'const':1},'q\\\"':{'const':3}},'additionalProperties':{'const':0}}");
    assertEquals(
        Verdict.Accepted.PLAIN,
        contract.validate(
            bytes("{'a':0,'abc':0,'a\\u0062':1,'':0,'q\\\"':3}"), ValidateOptions.DEFAULTS));
  }

  /** After a byte order mark, Jackson alone reads the text, with none of our short cuts. */
  @ParameterizedTest
  @ValueSource(strings = {"", "\n  ", "\r\n\t", "\r ", " \n\n           "})
  void aDamagedTextIsJudgedAsJacksonReadsIt(String lineBreak) {
    AdmittedContract contract =
        admit(
            "{'properties':{'a':{'maximum':5},'eight_ch':{'maxLength':2},'a_name_of_twenty_two_1':{'items':{'required':['b']}},'a_name_of_twenty_two_2':{'type':'null'}}}");
    byte[] whole =
        bytes(
            "{'eight_ch':'é\\n', 'a': 12.5e1,'a_name_of_twenty_two_1':[{'b':true},{'c':-1,'d':false}],'a_name_of_twenty_two_2':null,'e':{'a':'x'}}"
                .replaceAll("[{\\[,]", "$0" + lineBreak)
                .replaceAll("[}\\]]", lineBreak + "$0")
                .replace(":", lineBreak.isEmpty() ? ":" : ": "));
    byte[] damage = bytes("'{}[],: \n\r\t\\012aet-.\u0001é");
    Random random = new Random(7);
    for (int round = 0; round < 8_000; round++) {
      byte[] text =
          Arrays.copyOf(
              whole, random.nextInt(4) == 0 ? random.nextInt(2, whole.length) : whole.length);
      for (int edits = random.nextInt(3); edits > 0; edits--) {
        text[random.nextInt(text.length)] = damage[random.nextInt(damage.length)];
      }
      byte[] marked = ByteBuffer.allocate(text.length + 3).put(bytes("\uFEFF")).put(text).array();
      assertEquals(outcome(contract, marked), outcome(contract, text), new String(text, UTF_8));
    }
  }

  @Test
  void keysThatNoSchemaNamesAreJudgedAsJacksonReadsThem() {
    AdmittedContract contract = admit("{'additionalProperties':{'maximum':5}}");
    byte[] start =
        bytes(
            IntStream.range(0, 600).mapToObj("'k%d':1"::formatted).collect(joining(",", "{", ",")));
    byte[] end =
        bytes(
            "'k':9,'':'x', 'é':{'a':1},'\\u006b600':-1,'k6\\n':[],'%s':null,'k6x':true}"
                .formatted("x".repeat(256)));
    byte[] damage = bytes("'{}[],: \n\\01k\u0001\u007fé");
    Random random = new Random(8);
    for (int round = 0; round < 2000; round++) {
      byte[] tail = Arrays.copyOf(end, round % 4 == 0 ? random.nextInt(1, end.length) : end.length);
      tail[random.nextInt(round % 2 == 0 ? tail.length : 50)] =
          damage[random.nextInt(damage.length)];
      byte[] text = ByteBuffer.allocate(start.length + tail.length).put(start).put(tail).array();
      byte[] marked = ByteBuffer.allocate(text.length + 3).put(bytes("\uFEFF")).put(text).array();
      assertEquals(outcome(contract, marked), outcome(contract, text), new String(tail, UTF_8));
    }
  }

  @Test
  void itemsAndLongStringsAreJudgedAsJacksonReadsThem() {
    List<AdmittedContract> contracts =
        List.of(admit("true"), admit("{'items':{'maxLength':17,'items':{'pattern':'^[a-z]*$'}}}"));
    byte[] whole =
        bytes(
            "['','seven_c','eight_ch', 'seventeen_letters' ,[],[ ],[['x'],'abcdefghijklmnopqrstuvwxyz'],\n"
                + "  'after eight\\tmore','after eight é',0,12.5,-1,true,null,{},{ },'the last string']");
    byte[] damage = bytes("'{}[],: \n\\01u\u001f\u007fé");
    Random random = new Random(9);
    for (int round = 0; round < 8_000; round++) {
      byte[] text =
          Arrays.copyOf(whole, round % 4 == 0 ? random.nextInt(2, whole.length) : whole.length);
      text[random.nextInt(text.length)] = damage[random.nextInt(damage.length)];
      byte[] marked = ByteBuffer.allocate(text.length + 3).put(bytes("\uFEFF")).put(text).array();
      for (AdmittedContract contract : contracts) {
        assertEquals(outcome(contract, marked), outcome(contract, text), new String(text, UTF_8));
      }
    }
  }

  private static String outcome(AdmittedContract contract, byte[] text) {
    Verdict verdict = contract.validate(text, ValidateOptions.DEFAULTS);
    boolean malformed =
        verdict instanceof Verdict.Rejected rejected && rejected.getCode() == Code.INVALID_JSON;
    // Jackson counts the mark in the first line's columns.
    return verdict.toString().replaceAll("line 1, column \\d+", "")
        + (malformed ? "" : TENON.parse(text));
  }
}

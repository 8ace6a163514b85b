package dev.tenon.engine;

import static dev.tenon.engine.Fixtures.STRICT;
import static dev.tenon.engine.Fixtures.TENON;
import static dev.tenon.engine.Fixtures.json;
import static dev.tenon.engine.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostFilledTest {
  private static final AdmittedContract SEARCH =
      TENON.admit(
          json(
              """
      {'name': 'search', 'hostFilled': ['/user', '/filter/tenant'], 'schema': {
        'type': 'object', 'required': ['user', 'query'], 'examples': [{'user': 1, 'query': ''}],
        'properties': {'user': {'type': 'integer'}, 'query': {'type': 'string'}, 'filter': {'$ref': '#/$defs/filter'}},
        'if': {'properties': {'user': {'const': 0}}}, 'then': {'properties': {'query': {'const': 'help'}}},
        '$defs': {'filter': {'type': 'object', 'required': ['tenant'],
          'properties': {'tenant': {'type': 'string'}, 'year': {'type': 'integer'}}}}}}
      """));

  private static ValidateOptions asUser(String user) {
    return STRICT.withHostValues(Map.of("/user", json(user), "/filter/tenant", json("'t'")));
  }

  @Test
  void theModelDoesNotSeeTheMembers() {
    String shown = SEARCH.compile("strict").schema().toString();
    assertTrue(shown.contains("year"));
    Stream.of("user", "tenant").forEach(word -> assertFalse(shown.contains(word), shown));
  }

  @Test
  void theHostsValuesAreFilledInAndCheckedWithTheRest() {
    JsonValue answer = json("{'query':'q','filter':{'year':null}}");
    assertEquals(
        new Verdict.Accepted(json("{'query':'q','user':7,'filter':{'tenant':'t'}}"), null),
        Fixtures.verdict(SEARCH, answer, asUser("7")));
    assertEquals("/query", ((Verdict.Rejected) SEARCH.validate(answer, asUser("0"))).getPointer());
    assertEquals(
        "/user", ((Verdict.Rejected) SEARCH.validate(answer, asUser("'seven'"))).getPointer());
  }

  @Test
  void anAnswerThatSetsOneIsRejectedWithOrWithoutOptions() {
    for (ValidateOptions options : List.of(ValidateOptions.DEFAULTS, asUser("7"))) {
      Verdict.Rejected rejected =
          (Verdict.Rejected)
              Fixtures.verdict(
                  SEARCH, json("{'query':'q','user':7,'filter':{'tenant':'t'}}"), options);
      assertEquals(
          List.of("/filter/tenant", "/user"),
          rejected.errors().stream().map(Violation::pointer).toList());
      assertEquals("hostFilled", rejected.getKeyword());
    }
  }

  @Test
  void aValueThatTheHostForgetsIsNotLeftOut() {
    assertEquals(
        Code.INVALID_REQUEST,
        refusal(() -> SEARCH.validate(json("{'query':'q'}"), ValidateOptions.DEFAULTS)).code());
  }

  @Test
  void errorsBlameTheHostForItsValuesAndOfferNoneOfItsMembers() {
    AdmittedContract closed =
        TENON.admit(
            json(
                """
        {'name': 't', 'hostFilled': ['/user'], 'schema': {'type': 'object', 'additionalProperties': false,
          'properties': {'user': {'type': 'integer'}, 'query': {'type': 'string'}}}}
        """));
    ValidateOptions options = ValidateOptions.DEFAULTS.withHostValues(Map.of("/user", json("'x'")));
    for (String answer : List.of("{'usr':1}", "{'other':1}")) {
      assertEquals(
          List.of(
              "is in the host's values, and must be an integer",
              "is not an allowed member; remove it or use \"query\""),
          ((Verdict.Rejected) closed.validate(json(answer), options))
              .errors().stream().map(Violation::message).sorted().toList());
    }
  }

  @Test
  void theModelHearsNothingOfTheHostsFaults() {
    Verdict.Rejected rejected =
        (Verdict.Rejected)
            SEARCH.validate(json("{'query':'q','filter':{}}"), asUser("'seven'").withFeedback());
    assertEquals(
        json(
            "'The answer could not be used, for a reason that lies outside it. Do not try again.'"),
        rejected.feedback());
  }

  @Test
  void whatTheModelMustStillGiveStaysInItsSchema() {
    AdmittedContract contract =
        TENON.admit(
            json(
                """
        {'name': 't', 'hostFilled': ['/role', '/context/user'], 'schema': {'type': 'object',
          'properties': {'role': {'type': 'string'}, 'context': {'type': 'object', 'properties': {'user': true}}},
          'if': {'properties': {'role': {'const': 'guest'}}},
          'then': {'properties': {'why': {'type': 'string'}}, 'required': ['why']}}}
        """));
    assertEquals(
        new Verdict.Accepted(json("{'context':{},'why':'w'}"), null),
        contract.encode(json("{'role':'guest','context':{'user':1},'why':'w'}"), STRICT));
  }

  @Test
  void encodingLeavesThemOut() {
    assertEquals(
        new Verdict.Accepted(json("{'query':'q','filter':{'year':null}}"), null),
        SEARCH.encode(json("{'query':'q','user':7,'filter':{'tenant':'t'}}"), STRICT));
  }

  @Test
  void theHostCannotSetOtherMembers() {
    ValidateOptions options = STRICT.withHostValues(Map.of("/query", json("'q'")));
    assertEquals(Code.INVALID_REQUEST, refusal(() -> SEARCH.validate(json("{}"), options)).code());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "['/usr']|{'properties':{'user':true}}|/hostFilled/0",
        "['']|true|/hostFilled/0",
        "['/a','/a/b']|true|/hostFilled/1",
        "['/id']|{'properties':{'id':true,'parent':{'$ref':'#'}}}|/schema",
        "['/a/x','/b/y']|{'properties':{'a':{'properties':{'x':true,'y':true}},'b':{'$ref':'#/properties/a'}}}|/schema/properties/a"
      })
  void aPointerThatCannotBeHonouredRefusesTheContract(String pointers, String schema, String at) {
    assertEquals(
        at,
        refusal(
                () ->
                    TENON.admit(
                        json("{'name':'t','hostFilled':" + pointers + ",'schema':" + schema + "}")))
            .pointer());
  }
}

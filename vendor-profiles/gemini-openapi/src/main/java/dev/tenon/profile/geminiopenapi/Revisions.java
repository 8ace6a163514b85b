package dev.tenon.profile.geminiopenapi;

import static dev.tenon.api.Evidence.DOCUMENTED;
import static dev.tenon.api.Evidence.INFERRED;
import static dev.tenon.api.Evidence.REPORTED;

import dev.tenon.api.Source;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Trait;
import java.time.LocalDate;
import java.util.List;

/** What Gemini's OpenAPI fields accept. No rule was checked against the live API. */
final class Revisions {
  private static final LocalDate READ = LocalDate.of(2027, 1, 2);

  private static final Source DEFINITIONS =
      new Source(
          "https://github.com/googleapis/googleapis",
          "The Schema messages of the Gemini API and Vertex AI, at f8291d2",
          LocalDate.of(2026, 8, 22));
  private static final Source SDK_NOTES =
      new Source(
          "https://github.com/googleapis/js-genai",
          "Field notes in the npm package @google/genai 3.12.0",
          LocalDate.of(2026, 12, 18));
  private static final Source UNKNOWN_FIELDS =
      new Source(
          "https://github.com/prism-php/prism/issues/974",
          "A report of refused keywords and lists of types",
          READ);

  static final Revision JANUARY_2027 =
      new Revision(
          "2027-01-02",
          READ,
          List.of(
              Trait.KEYWORDS.is(
                  List.of(
                      "format",
                      "pattern",
                      "minLength",
                      "maxLength",
                      "minimum",
                      "maximum",
                      "minItems",
                      "maxItems",
                      "propertyOrdering"),
                  "Gemini's Schema message has these fields beside the basic ones, and an unknown field fails the request. Nothing says whether it enforces patterns and lengths.",
                  DOCUMENTED,
                  DEFINITIONS,
                  UNKNOWN_FIELDS),
              Trait.FORMATS.is(
                  List.of("date-time"),
                  "Gemini takes any format and acts on few, so only this one is relied on.",
                  INFERRED,
                  DEFINITIONS),
              Trait.UPPER_CASE_TYPES.is(
                  true, "Gemini names its types in upper case.", DOCUMENTED, DEFINITIONS),
              Trait.NULLABLE_KEYWORD.is(
                  true,
                  "A schema has one type, and nullable is the one spelling of null that both services define.",
                  DOCUMENTED,
                  DEFINITIONS),
              Trait.NO_REFS.is(true, "The Gemini API has no references.", DOCUMENTED, DEFINITIONS),
              Trait.IMPLICITLY_CLOSED.is(
                  true,
                  "The Gemini API has no additionalProperties.",
                  DOCUMENTED,
                  DEFINITIONS,
                  UNKNOWN_FIELDS),
              Trait.NO_EMPTY_OBJECTS.is(
                  true,
                  "Users report that Gemini refuses an object with no properties, so a tool without arguments has no parameters.",
                  REPORTED,
                  new Source(
                      "https://github.com/pipecat-ai/pipecat-flows/issues/110",
                      "A report of a refused empty object",
                      LocalDate.of(2025, 3, 17))),
              Trait.TYPED_VALUES.is(
                  true,
                  "Users report that Gemini refuses a schema that has neither a type nor anyOf.",
                  REPORTED,
                  new Source(
                      "https://github.com/directus/mcp/issues/8",
                      "A report of a refused schema without a type",
                      LocalDate.of(2025, 6, 27))),
              Trait.OBJECT_ROOT.is(
                  true,
                  "Gemini wants a function's parameters to be the properties of an object.",
                  DOCUMENTED,
                  SDK_NOTES),
              Trait.PLAIN_ENUMS.is(
                  true,
                  "Gemini takes neither null nor a boolean in an enum.",
                  DOCUMENTED,
                  DEFINITIONS),
              Trait.STRING_ENUMS.is(
                  true,
                  "The values of an enum are strings, and the Gemini API speaks of them only for the type STRING.",
                  DOCUMENTED,
                  DEFINITIONS),
              Trait.MAX_BOUND.is(
                  9_007_199_254_740_991L,
                  "Gemini holds bounds as doubles, so none is sent that a double cannot hold exactly.",
                  INFERRED,
                  DEFINITIONS),
              Trait.TOOL_NAMES.is(
                  new Trait.Names(".-", true, 64),
                  "Every Gemini source takes names of up to 64 ASCII letters, digits, underscores, dots and hyphens that start with a letter or an underscore.",
                  INFERRED,
                  SDK_NOTES,
                  DEFINITIONS),
              Trait.PROPERTY_NAMES.is(
                  new Trait.Names("", true, 64),
                  "A parameter's name has up to 64 ASCII letters, digits and underscores, and no digit first. The rule is kept at every level.",
                  DOCUMENTED,
                  SDK_NOTES),
              Trait.MAX_TOOLS.is(
                  512,
                  "Gemini takes up to 512 function declarations in a request.",
                  DOCUMENTED,
                  SDK_NOTES)));

  private Revisions() {}
}

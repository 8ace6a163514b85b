package dev.tenon.profile.gemini;

import static dev.tenon.api.Evidence.DOCUMENTED;
import static dev.tenon.api.Evidence.INFERRED;

import dev.tenon.api.Source;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import dev.tenon.spi.Trait;
import java.time.LocalDate;
import java.util.List;

/** What Gemini's JSON Schema fields accept. No rule was checked against the live API. */
final class Revisions {
  private static final LocalDate READ = LocalDate.of(2027, 1, 2);

  private static final Source SDK =
      new Source(
          "https://github.com/googleapis/js-genai",
          "Field notes in the npm package @google/genai 3.12.0",
          LocalDate.of(2026, 12, 18));
  private static final Source DEFINITIONS =
      new Source(
          "https://github.com/googleapis/googleapis",
          "API definitions at f8291d2",
          LocalDate.of(2026, 8, 22));
  private static final Source GUIDE =
      new Source(
          "https://ai.google.dev/gemini-api/docs/structured-output",
          "Structured output guide",
          READ);

  static final Revision JANUARY_2027 =
      new Revision(
          "2027-01-02",
          READ,
          List.of(
              Trait.KEYWORDS.is(
                  List.of("format", "minimum", "maximum", "minItems", "maxItems", "prefixItems"),
                  "Gemini enforces these keywords beside the basic ones, and ignores others such as pattern, const and lengths.",
                  DOCUMENTED,
                  SDK,
                  GUIDE),
              Rule.of(
                  "function-keywords",
                  "Gemini lists its keywords for responseJsonSchema only. The same list is kept for parametersJsonSchema.",
                  INFERRED,
                  SDK),
              Trait.FORMATS.is(
                  List.of("date-time", "date", "time"),
                  "Gemini's guide names these formats.",
                  DOCUMENTED,
                  GUIDE),
              Trait.OBJECT_ROOT.is(
                  true,
                  "Gemini wants a function's parameters to be the properties of an object.",
                  DOCUMENTED,
                  SDK),
              Trait.BARE_REFS.is(
                  true, "Gemini takes no description beside a $ref.", DOCUMENTED, SDK),
              Trait.RECURSION.is(
                  Trait.Recursion.IN_OPTIONAL_MEMBERS,
                  "Gemini takes recursion only inside properties that are not required, and unrolls it to a limited depth.",
                  DOCUMENTED,
                  SDK),
              Trait.PLAIN_ENUMS.is(
                  true,
                  "Gemini takes only strings and numbers in an enum.",
                  DOCUMENTED,
                  SDK,
                  GUIDE),
              Trait.TOOL_NAMES.is(
                  new Trait.Names(".-", true, 64),
                  "Every Gemini source takes names of up to 64 ASCII letters, digits, underscores, dots and hyphens that start with a letter or an underscore. The newest allows more.",
                  INFERRED,
                  SDK,
                  DEFINITIONS),
              Trait.MAX_TOOLS.is(
                  512,
                  "Gemini takes up to 512 function declarations in a request.",
                  DOCUMENTED,
                  SDK)));

  private Revisions() {}
}

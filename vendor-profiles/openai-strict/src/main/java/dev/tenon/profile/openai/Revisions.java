package dev.tenon.profile.openai;

import static dev.tenon.api.Evidence.DOCUMENTED;
import static dev.tenon.api.Evidence.INFERRED;
import static dev.tenon.api.Evidence.REPORTED;
import static dev.tenon.api.Evidence.SDK;

import dev.tenon.api.Source;
import dev.tenon.spi.RegexFeature;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import dev.tenon.spi.Trait;
import java.time.LocalDate;
import java.util.List;

/** What OpenAI's strict mode accepts. No rule was checked against the live API. */
final class Revisions {
  private static final LocalDate READ = LocalDate.of(2027, 1, 2);

  private static final Source GUIDE =
      new Source(
          "https://developers.openai.com/api/docs/guides/structured-outputs",
          "Structured Outputs guide",
          READ);
  private static final Source FUNCTIONS =
      new Source(
          "https://developers.openai.com/api/docs/guides/function-calling",
          "Function calling guide",
          READ);
  private static final Source NODE_SDK =
      new Source(
          "https://github.com/openai/openai-node",
          "The npm package openai 7.83.0",
          LocalDate.of(2026, 12, 30));
  private static final Source OPENAPI =
      new Source(
          "https://github.com/openai/openai-openapi",
          "OpenAPI definition at f85dbe2",
          LocalDate.of(2026, 8, 21));
  private static final Source REF_REPORT =
      new Source(
          "https://github.com/langchain-ai/langchainjs/pull/11384",
          "A report of refused $ref siblings",
          LocalDate.of(2026, 8, 16));
  private static final Source LOOKAROUND_REPORT =
      new Source(
          "https://github.com/vercel/ai/pull/21037",
          "A report of refused lookaround",
          LocalDate.of(2026, 9, 17));
  private static final Source FORMAT_REPORT =
      new Source(
          "https://github.com/BuilderIO/agent-native/pull/3085",
          "A report of refused formats",
          LocalDate.of(2026, 8, 18));

  static final Revision JANUARY_2027 =
      new Revision(
          "2027-01-02",
          READ,
          List.of(
              Trait.KEYWORDS.is(
                  List.of(
                      "const",
                      "pattern",
                      "format",
                      "minLength",
                      "maxLength",
                      "minimum",
                      "maximum",
                      "exclusiveMinimum",
                      "exclusiveMaximum",
                      "multipleOf",
                      "minItems",
                      "maxItems"),
                  "OpenAI enforces these keywords beside the basic ones. It refuses allOf, oneOf, not, conditionals, tuples and uniqueItems.",
                  DOCUMENTED,
                  GUIDE,
                  NODE_SDK),
              Rule.of(
                  "string-length",
                  "OpenAI's guide bars minLength and maxLength only for fine-tuned models, and its SDK passes them, so they are sent.",
                  INFERRED,
                  GUIDE,
                  NODE_SDK),
              Trait.FORMATS.is(
                  List.of(
                      "date-time",
                      "time",
                      "date",
                      "duration",
                      "email",
                      "hostname",
                      "ipv4",
                      "ipv6",
                      "uuid"),
                  "OpenAI takes these formats and refuses all others, uri among them.",
                  DOCUMENTED,
                  GUIDE,
                  FORMAT_REPORT),
              Trait.BARRED_REGEX.is(
                  List.of(
                      RegexFeature.LOOKAROUND,
                      RegexFeature.BACKREFERENCE,
                      RegexFeature.UNICODE_PROPERTY),
                  "OpenAI refuses lookaround in patterns, and what Python's re cannot compile, such as a Unicode property. Nothing is known of backreferences, so they are not sent.",
                  REPORTED,
                  LOOKAROUND_REPORT,
                  new Source(
                      "https://github.com/BerriAI/litellm/pull/40485",
                      "A report of a refused Unicode property",
                      READ)),
              Trait.MAX_BOUND.is(
                  (1L << 53) - 1,
                  "A user reports that OpenAI refuses a bound of -2^63. The threshold is unknown, so none past 2^53 - 1 is sent.",
                  INFERRED,
                  new Source(
                      "https://github.com/traceroot-ai/traceroot/issues/1971",
                      "A report of a refused bound",
                      READ)),
              Trait.OBJECT_ROOT.is(
                  true,
                  "OpenAI wants an object at the root, and no union there.",
                  DOCUMENTED,
                  GUIDE),
              Trait.CLOSED_OBJECTS.is(
                  true,
                  "OpenAI wants additionalProperties to be false on every object.",
                  DOCUMENTED,
                  GUIDE,
                  FUNCTIONS),
              Trait.ALL_REQUIRED.is(
                  true,
                  "OpenAI wants every property to be required.",
                  DOCUMENTED,
                  GUIDE,
                  FUNCTIONS),
              Trait.TYPED_VALUES.is(
                  true,
                  "OpenAI wants a type on every schema, and items on every array.",
                  SDK,
                  NODE_SDK),
              Trait.BARE_REFS.is(
                  true,
                  "OpenAI refuses anything beside a $ref, even a description.",
                  REPORTED,
                  REF_REPORT),
              Trait.RECURSION.is(
                  Trait.Recursion.ANYWHERE, "OpenAI takes recursive schemas.", DOCUMENTED, GUIDE),
              Trait.BARRED_IN_LITERALS.is(
                  "\"\n",
                  "Users report that OpenAI refuses a double quote or a line feed in an enum or const. Those reports have no known address, and the guide is silent.",
                  REPORTED,
                  GUIDE),
              Trait.TOOL_NAMES.is(
                  new Trait.Names("-", false, 64),
                  "OpenAI takes names of up to 64 ASCII letters, digits, underscores and hyphens.",
                  DOCUMENTED,
                  OPENAPI),
              Trait.MAX_DEPTH.is(10, "OpenAI takes up to 10 levels of nesting.", DOCUMENTED, GUIDE),
              Trait.MAX_PROPERTIES.is(
                  5000, "OpenAI takes up to 5,000 properties in a schema.", DOCUMENTED, GUIDE),
              Trait.MAX_ENUM_VALUES.is(
                  1000, "OpenAI takes up to 1,000 enum values in a schema.", DOCUMENTED, GUIDE),
              Trait.MAX_CHARACTERS.is(
                  120_000,
                  "OpenAI takes up to 120,000 characters of property names, definition names, enum values and const values.",
                  DOCUMENTED,
                  GUIDE),
              Trait.LONG_ENUM.is(
                  new Trait.LongEnum(250, 15_000),
                  "OpenAI takes up to 15,000 characters in an enum of more than 250 strings.",
                  DOCUMENTED,
                  GUIDE),
              Trait.MAX_TOOLS.is(
                  128,
                  "OpenAI's Chat Completions API takes up to 128 tools in a request. No figure is known for Responses.",
                  REPORTED,
                  new Source(
                      "https://github.com/musistudio/claude-code-router/issues/686",
                      "A report of the tool limit",
                      LocalDate.of(2025, 8, 23)))));

  private Revisions() {}
}

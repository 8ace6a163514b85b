package dev.tenon.profile.bedrock;

import static dev.tenon.api.Evidence.DOCUMENTED;
import static dev.tenon.api.Evidence.INFERRED;
import static dev.tenon.api.Evidence.REPORTED;

import dev.tenon.api.Source;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import dev.tenon.spi.Trait;
import java.time.LocalDate;
import java.util.List;

/** What Bedrock's strict subset accepts. No rule was checked against the live API. */
final class Revisions {
  private static final LocalDate READ = LocalDate.of(2027, 1, 2);

  private static final Source GUIDE =
      new Source(
          "https://docs.aws.amazon.com/bedrock/latest/userguide/structured-output.html",
          "Structured output guide",
          READ);
  private static final Source DEFINITION =
      new Source(
          "https://github.com/boto/botocore",
          "The bedrock-runtime API definition in botocore 1.43.11",
          READ);
  private static final Source LIMITS =
      new Source(
          "https://github.com/strands-agents/harness-sdk/issues/2664",
          "A report of refused strict tools",
          LocalDate.of(2026, 7, 14));
  private static final Source CLAUDE =
      new Source(
          "https://platform.claude.com/docs/en/build-with-claude/structured-outputs/schema-rules",
          "Anthropic's schema rules, which cover Claude on Bedrock",
          READ);

  static final Revision JANUARY_2027 =
      new Revision(
          "2027-01-02",
          READ,
          List.of(
              Trait.KEYWORDS.is(
                  List.of("const", "format", "minItems"),
                  "Bedrock lists these keywords beside the basic ones, and refuses bounds on numbers and lengths. It does not list pattern, so none is sent.",
                  DOCUMENTED,
                  GUIDE),
              Trait.MAX_MIN_ITEMS.is(
                  1, "Bedrock takes a minItems of 0 or 1 only.", DOCUMENTED, GUIDE),
              Trait.FORMATS.is(
                  List.of(
                      "date-time",
                      "time",
                      "date",
                      "duration",
                      "email",
                      "hostname",
                      "uri",
                      "ipv4",
                      "ipv6",
                      "uuid"),
                  "Bedrock takes these formats.",
                  DOCUMENTED,
                  GUIDE),
              Trait.OBJECT_ROOT.is(
                  true, "Bedrock wants the type object at a tool's root.", DOCUMENTED, DEFINITION),
              Trait.CLOSED_OBJECTS.is(
                  true,
                  "Bedrock refuses any additionalProperties but false. One of its examples leaves the keyword out, which Claude does not allow.",
                  DOCUMENTED,
                  GUIDE,
                  CLAUDE),
              Trait.RECURSION.is(
                  Trait.Recursion.NOWHERE, "Bedrock takes no recursive schema.", DOCUMENTED, GUIDE),
              Trait.TYPED_VALUES.is(
                  true,
                  "A value of any type could be an open object, so every schema states its type.",
                  INFERRED,
                  GUIDE,
                  CLAUDE),
              Trait.SINGLE_TYPE_ENUMS.is(
                  true,
                  "Bedrock says nothing of an enum beside a list of types, which users report that Claude refuses.",
                  INFERRED,
                  new Source(
                      "https://github.com/BerriAI/litellm/issues/37881",
                      "A report of a refused nullable enum",
                      READ)),
              Trait.LOOSE_LETTER_CASE.is(
                  true,
                  "Claude may return a listed string in another letter case, presumably on Bedrock too.",
                  INFERRED,
                  CLAUDE),
              Trait.TOOL_NAMES.is(
                  new Trait.Names("-", false, 64),
                  "Bedrock takes names of up to 64 ASCII letters, digits, underscores and hyphens.",
                  DOCUMENTED,
                  DEFINITION),
              Trait.PROPERTY_NAMES.is(
                  new Trait.Names(".-", false, 64),
                  "Bedrock states no rule for property names, so Claude's is kept: up to 64 ASCII letters, digits, underscores, dots and hyphens.",
                  INFERRED,
                  new Source(
                      "https://platform.claude.com/docs/en/managed-agents/self-hosted-sandboxes",
                      "Anthropic's rules for custom tools",
                      LocalDate.of(2026, 8, 22))),
              Rule.of(
                  "tool-description",
                  "A description may be absent, but not empty.",
                  DOCUMENTED,
                  DEFINITION),
              Trait.MAX_OPTIONAL.is(
                  24,
                  "Users report a limit of 24 optional properties in all the strict tools of a request.",
                  REPORTED,
                  LIMITS),
              Trait.MAX_UNIONS.is(
                  16,
                  "Bedrock states no limit on unions, so Claude's 16 in a request is kept.",
                  INFERRED,
                  CLAUDE),
              Trait.MAX_TOOLS.is(
                  20,
                  "Bedrock states no limit on strict tools, so Claude's 20 in a request is kept.",
                  INFERRED,
                  CLAUDE)));

  private Revisions() {}
}

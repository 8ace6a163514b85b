package dev.tenon.profile.anthropic;

import static dev.tenon.api.Evidence.DOCUMENTED;
import static dev.tenon.api.Evidence.REPORTED;
import static dev.tenon.api.Evidence.SDK;

import dev.tenon.api.Source;
import dev.tenon.spi.RegexFeature;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import dev.tenon.spi.Trait;
import java.time.LocalDate;
import java.util.List;

/** What Anthropic's strict subset accepts. No rule was checked against the live API. */
final class Revisions {
  private static final LocalDate READ = LocalDate.of(2027, 1, 2);
  private static final LocalDate AUGUST = LocalDate.of(2026, 8, 22);

  private static final Source RULES =
      new Source(
          "https://platform.claude.com/docs/en/build-with-claude/structured-outputs/schema-rules",
          "Schema rules",
          READ);
  private static final Source GUIDE =
      new Source(
          "https://platform.claude.com/docs/en/build-with-claude/structured-outputs",
          "Structured outputs guide",
          AUGUST);
  private static final Source TOOLS =
      new Source(
          "https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools",
          "Define tools",
          AUGUST);
  private static final Source MCP_CLIENT =
      new Source("https://code.claude.com/docs/en/mcp", "Rules for MCP tools", AUGUST);
  private static final Source AGENTS =
      new Source(
          "https://platform.claude.com/docs/en/managed-agents/self-hosted-sandboxes",
          "Rules for custom tools",
          AUGUST);
  private static final Source NODE_SDK =
      new Source(
          "https://github.com/anthropics/anthropic-sdk-typescript",
          "The npm package @anthropic-ai/sdk 1.25.0",
          LocalDate.of(2026, 12, 22));

  static final Revision JANUARY_2027 =
      new Revision(
          "2027-01-02",
          READ,
          List.of(
              Trait.KEYWORDS.is(
                  List.of("const", "pattern", "format", "minItems"),
                  "Anthropic enforces these keywords beside the basic ones. It refuses bounds on numbers and lengths, oneOf and not.",
                  DOCUMENTED,
                  RULES),
              Trait.MAX_MIN_ITEMS.is(
                  1, "Anthropic takes a minItems of 0 or 1 only.", DOCUMENTED, RULES),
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
                  "Anthropic takes these formats.",
                  DOCUMENTED,
                  RULES),
              Trait.BARRED_REGEX.is(
                  List.of(
                      RegexFeature.LOOKAROUND,
                      RegexFeature.BACKREFERENCE,
                      RegexFeature.WORD_BOUNDARY,
                      RegexFeature.UNICODE_PROPERTY,
                      RegexFeature.LARGE_REPEAT),
                  "Anthropic refuses lookaround, backreferences, word boundaries and large counted repeats. It gives no figure for large and does not list Unicode properties, so neither a count above 100 nor a property is sent.",
                  DOCUMENTED,
                  RULES,
                  GUIDE),
              Trait.OBJECT_ROOT.is(
                  true,
                  "Anthropic wants an object at the root, and no combinator there.",
                  DOCUMENTED,
                  MCP_CLIENT),
              Trait.CLOSED_OBJECTS.is(
                  true,
                  "Anthropic wants additionalProperties to be false on every object.",
                  DOCUMENTED,
                  RULES),
              Trait.TYPED_VALUES.is(
                  true, "Anthropic's SDK refuses a schema that has no type.", SDK, NODE_SDK),
              Trait.RECURSION.is(
                  Trait.Recursion.NOWHERE,
                  "Anthropic takes no recursive schema.",
                  DOCUMENTED,
                  RULES),
              Trait.SINGLE_TYPE_ENUMS.is(
                  true,
                  "Users report that Anthropic refuses an enum beside a list of types.",
                  REPORTED,
                  new Source(
                      "https://github.com/BerriAI/litellm/issues/37881",
                      "A report of a refused nullable enum",
                      READ)),
              Rule.of(
                  AnthropicStrictProfile.TOOL_OPTIONS,
                  "A tool that code may call, by its allowed_callers, cannot be strict. A tool with defer_loading cannot have cache_control.",
                  DOCUMENTED,
                  new Source(
                      "https://platform.claude.com/docs/en/agents-and-tools/tool-use/programmatic-tool-calling",
                      "Programmatic tool calling",
                      AUGUST),
                  new Source(
                      "https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-search-tool",
                      "Tool search",
                      AUGUST)),
              Trait.LOOSE_LETTER_CASE.is(
                  true,
                  "Anthropic may return an enum or const string in another letter case.",
                  DOCUMENTED,
                  RULES,
                  GUIDE),
              Trait.TOOL_NAMES.is(
                  new Trait.Names("-", false, 64),
                  "Anthropic takes names of up to 64 ASCII letters, digits, underscores and hyphens. Later quotations of the page say 128.",
                  DOCUMENTED,
                  TOOLS),
              Trait.PROPERTY_NAMES.is(
                  new Trait.Names(".-", false, 64),
                  "Anthropic takes property names of up to 64 ASCII letters, digits, underscores, dots and hyphens. The reports concern the top level; the rule is kept at every level.",
                  REPORTED,
                  AGENTS),
              Trait.MAX_OPTIONAL.is(
                  24,
                  "Anthropic takes up to 24 optional properties in all the strict schemas of a request. It does not say how a definition counts, so each use is counted.",
                  DOCUMENTED,
                  GUIDE),
              Trait.MAX_UNIONS.is(
                  16,
                  "Anthropic takes up to 16 properties with anyOf or a list of types in a request. Each use of a definition is counted.",
                  DOCUMENTED,
                  GUIDE),
              Trait.MAX_TOOLS.is(
                  20, "Anthropic takes up to 20 strict tools in a request.", DOCUMENTED, GUIDE)));

  private Revisions() {}
}

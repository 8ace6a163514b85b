package dev.tenon.profile.vllm;

import static dev.tenon.api.Evidence.DOCUMENTED;
import static dev.tenon.api.Evidence.INFERRED;
import static dev.tenon.api.Evidence.REPORTED;
import static dev.tenon.api.Evidence.SDK;

import dev.tenon.api.Source;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import dev.tenon.spi.Trait;
import java.time.LocalDate;
import java.util.List;

/** What both of vLLM's main backends, xgrammar and llguidance, take. No vLLM server was run. */
final class Revisions {
  private static final LocalDate READ = LocalDate.of(2027, 1, 4);
  private static final LocalDate SURVEY = LocalDate.of(2027, 1, 2);

  private static final Source TOOLS =
      new Source(
          "https://github.com/vllm-project/vllm/blob/02342d5/docs/features/tool_calling.md",
          "Tool calling guide",
          SURVEY);
  private static final Source BACKENDS =
      new Source(
          "https://github.com/vllm-project/vllm/tree/main/vllm/v1/structured_output",
          "The source that chooses a backend, not tied to a release",
          SURVEY);
  private static final Source ONE_BACKEND =
      new Source(
          "https://github.com/vllm-project/vllm/issues/43920",
          "A report of a schema that needs a second backend",
          LocalDate.of(2026, 5, 28));
  private static final Source LLGUIDANCE =
      new Source(
          "https://github.com/guidance-ai/llguidance/blob/0ac34f8/docs/json_schema.md",
          "JSON Schema in llguidance",
          SURVEY);
  private static final Source XGRAMMAR =
      new Source(
          "https://github.com/mlc-ai/xgrammar/tree/01a9800",
          "xgrammar's documentation of its strict mode",
          SURVEY);
  private static final Source WHOLE_MATCH =
      new Source(
          "https://github.com/mlc-ai/xgrammar/issues/838",
          "A report that a pattern must match the whole string",
          LocalDate.of(2026, 8, 14));

  static final Revision JANUARY_2027 =
      new Revision(
          "2027-01-04",
          READ,
          List.of(
              Rule.of(
                  "strict-tools",
                  "With structural tags, vLLM constrains only tools that have strict. Without them, it constrains none when tool_choice is auto.",
                  DOCUMENTED,
                  TOOLS),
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
                      "minItems",
                      "maxItems"),
                  "The first constrained request fixes vLLM's backend, so only what both take is sent. With multipleOf, uniqueItems or contains a schema would need another backend.",
                  INFERRED,
                  BACKENDS,
                  ONE_BACKEND,
                  LLGUIDANCE),
              Trait.FORMATS.is(
                  List.of(
                      "date-time",
                      "date",
                      "time",
                      "duration",
                      "email",
                      "hostname",
                      "ipv4",
                      "ipv6",
                      "uuid",
                      "uri"),
                  "llguidance takes these formats and refuses others. xgrammar takes them too.",
                  DOCUMENTED,
                  LLGUIDANCE,
                  BACKENDS),
              Trait.GRAMMAR_PATTERNS.is(
                  true,
                  "xgrammar matches a pattern against the whole string, and llguidance refuses lookaround.",
                  REPORTED,
                  WHOLE_MATCH,
                  LLGUIDANCE),
              Trait.ONE_STRING_RULE.is(
                  true,
                  "vLLM does not give xgrammar a schema with lengths beside a pattern or a format.",
                  SDK,
                  BACKENDS),
              Trait.MAX_BOUND.is(
                  9_007_199_254_740_991L,
                  "The backends hold bounds as doubles or 64-bit integers, so none is sent that a double cannot hold exactly.",
                  INFERRED,
                  LLGUIDANCE,
                  XGRAMMAR),
              Trait.OBJECT_ROOT.is(
                  true, "A tool's arguments are the members of an object.", INFERRED, TOOLS),
              Trait.EXPLICITLY_OPEN.is(
                  true,
                  "Without additionalProperties, xgrammar closes an object and llguidance leaves it open.",
                  DOCUMENTED,
                  XGRAMMAR,
                  LLGUIDANCE)));

  private Revisions() {}
}

package dev.tenon.profile.llamacpp;

import static dev.tenon.api.Evidence.INFERRED;
import static dev.tenon.api.Evidence.TESTED;

import dev.tenon.api.Source;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Trait;
import java.time.LocalDate;
import java.util.List;

/** What llama.cpp turns into a working grammar. Tested rules were seen on build 9222. */
final class Revisions {
  private static final LocalDate READ = LocalDate.of(2027, 1, 4);

  private static final Source SERVER =
      new Source(
          "https://github.com/ggml-org/llama.cpp/releases/tag/b9222",
          "Build 9222, run with a model of random text and a JSON-style tool template",
          READ);
  private static final Source CONVERTER =
      new Source(
          "https://github.com/ggml-org/llama.cpp/blob/011c6c3c305634c65886cf7f32805907f667590c/common/json-schema-to-grammar.cpp",
          "The converter's source, at another commit than that build's",
          READ);
  private static final Source UNCONSTRAINED =
      new Source(
          "https://github.com/ggml-org/llama.cpp/issues/19051",
          "A report that a failed grammar leaves generation unconstrained",
          LocalDate.of(2026, 1, 23));

  static final Revision JANUARY_2027 =
      new Revision(
          "2027-01-04",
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
                      "minItems",
                      "maxItems"),
                  "llama.cpp enforces these keywords beside the basic ones. It ignores most others, and loses prefixItems beside items.",
                  TESTED,
                  SERVER,
                  CONVERTER),
              Trait.FORMATS.is(
                  List.of("date-time", "date", "time", "uuid"),
                  "llama.cpp enforces these formats, and ignores the others.",
                  TESTED,
                  SERVER),
              Trait.GRAMMAR_PATTERNS.is(
                  true,
                  "llama.cpp refuses a pattern without both anchors. One with an escape such as \\d breaks the grammar, which leaves every tool of the request unconstrained.",
                  TESTED,
                  SERVER,
                  UNCONSTRAINED),
              Trait.JSON_TEXT_PATTERNS.is(
                  true,
                  "llama.cpp applies a pattern to the JSON text, so a dot or a negated class lets a bare quote through.",
                  TESTED,
                  SERVER),
              Trait.ONE_STRING_RULE.is(
                  true,
                  "llama.cpp ignores a format beside a pattern, and lengths beside either.",
                  TESTED,
                  SERVER,
                  CONVERTER),
              Trait.MAX_COUNT.is(
                  1000,
                  "A count near 2,000 breaks the grammar, and those in a group of a pattern add up. Half of that leaves room for the pattern's other parts.",
                  TESTED,
                  SERVER),
              Trait.MAX_BEFORE_MATCH.is(
                  400,
                  "A string cannot end before its pattern has matched, so a model that misses the match writes on to its token limit. The number is Tenon's choice.",
                  TESTED,
                  SERVER),
              Trait.CHEAP_UNIONS.is(
                  true,
                  "llama.cpp enforces anyOf, which is its only way to require one of several members.",
                  TESTED,
                  SERVER),
              Trait.INTEGER_BOUNDS.is(
                  true,
                  "llama.cpp ignores the bounds of a number, and cuts the fraction off those of an integer.",
                  TESTED,
                  SERVER,
                  CONVERTER),
              Trait.MAX_BOUND.is(
                  999_999_999_999_999L,
                  "llama.cpp reads a bound as a 64-bit integer, and writes integers of up to 16 digits. Shorter bounds are safe from both.",
                  INFERRED,
                  CONVERTER),
              Trait.OBJECT_ROOT.is(
                  true,
                  "A tool's arguments are an object, and llama.cpp loses the references below a $ref at the root.",
                  TESTED,
                  SERVER),
              Trait.EXPLICITLY_OPEN.is(
                  true,
                  "llama.cpp closes an object that lists properties, and takes an empty schema to mean an object.",
                  TESTED,
                  SERVER,
                  CONVERTER),
              Trait.PLAIN_MAPS.is(
                  true,
                  "llama.cpp ignores rules for keys. Beside named members, its grammar for other keys allows what is no JSON, and some names break it.",
                  TESTED,
                  SERVER,
                  CONVERTER),
              Trait.SHARED_DEFINITIONS.is(
                  true,
                  "llama.cpp takes the first of the definitions in a request whose names differ at most in punctuation, and refuses a $ref to the root.",
                  TESTED,
                  SERVER),
              Trait.RESERVED_TOOL_NAMES.is(
                  List.of("call", "calls"),
                  "A tool with one of these names replaces a rule of llama.cpp's own grammar, and cannot be called.",
                  TESTED,
                  SERVER),
              Trait.TOOL_RULE_SUFFIXES.is(
                  List.of("schema"),
                  "Of tools whose names differ only outside ASCII letters and digits, one can be called. A tool named a_schema beside one named a breaks the grammar.",
                  TESTED,
                  SERVER),
              Trait.RESERVED_NAMES.is(
                  List.of("$ref", "*"),
                  "llama.cpp takes a member named $ref for a reference, and repeats an optional one named *.",
                  TESTED,
                  SERVER,
                  CONVERTER)));

  private Revisions() {}
}

package dev.tenon.spi;

import dev.tenon.api.Evidence;
import dev.tenon.api.LowerCaseName;
import dev.tenon.api.Source;
import jakarta.json.bind.annotation.JsonbTypeSerializer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something in which vendors differ. The constants are those that the engine reads; a plugin may
 * make others for itself.
 *
 * @param id the rule's name in profile listings and in changes
 * @param fallback the value for a revision that has no such rule
 */
public record Trait<T>(String id, T fallback) {
  /**
   * The optional keywords that the vendor enforces. Every vendor is given {@code type}, {@code
   * description}, {@code properties}, {@code required}, {@code additionalProperties}, {@code
   * items}, {@code enum}, {@code anyOf}, {@code $ref} and {@code $defs}; the fallback lists the
   * others that the lowering can write.
   */
  public static final Trait<List<String>> KEYWORDS =
      new Trait<>(
          "keywords",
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
              "maxItems",
              "prefixItems"));

  /** The formats that the vendor takes. */
  public static final Trait<List<String>> FORMATS =
      new Trait<>(
          "formats",
          List.of(
              "date-time",
              "date",
              "time",
              "duration",
              "email",
              "idn-email",
              "hostname",
              "idn-hostname",
              "ipv4",
              "ipv6",
              "uri",
              "uri-reference",
              "iri",
              "iri-reference",
              "uri-template",
              "uuid",
              "json-pointer",
              "relative-json-pointer",
              "regex"));

  /** What the vendor refuses in a pattern. */
  public static final Trait<List<RegexFeature>> BARRED_REGEX = new Trait<>("regex", List.of());

  /**
   * A pattern becomes a grammar. It must describe the whole string with only classes, groups,
   * alternatives and greedy repeats, so patterns are rewritten.
   */
  public static final Trait<Boolean> GRAMMAR_PATTERNS = flag("grammar-patterns");

  /** With {@link #GRAMMAR_PATTERNS}: a pattern governs the string's JSON text, escapes and all. */
  public static final Trait<Boolean> JSON_TEXT_PATTERNS = flag("json-text-patterns");

  /** A string may have a pattern, a format or bounds on its length, but only one of the three. */
  public static final Trait<Boolean> ONE_STRING_RULE = flag("one-string-rule");

  /** The largest bound on a length or on items, and the sum of a rewritten pattern's counts. */
  public static final Trait<Integer> MAX_COUNT = limit("max-count");

  /**
   * With {@link #GRAMMAR_PATTERNS}: the most characters before the match of a pattern that has no
   * anchor at its start. A grammar lets no string end before that match.
   */
  public static final Trait<Integer> MAX_BEFORE_MATCH = limit("max-before-match");

  /**
   * Unions have no budget, so a choice between sets of members is written as alternatives even
   * where that repeats the other members, or needs a wrapper at the root.
   */
  public static final Trait<Boolean> CHEAP_UNIONS = flag("cheap-unions");

  /** Only integers may have bounds, and those must be whole numbers. */
  public static final Trait<Boolean> INTEGER_BOUNDS = flag("integer-bounds");

  /** The largest {@code minItems} that the vendor takes. */
  public static final Trait<Integer> MAX_MIN_ITEMS = limit("min-items");

  /** The largest size, on either side of zero, of a number that bounds a value. */
  public static final Trait<Long> MAX_BOUND = new Trait<>("max-bound", Long.MAX_VALUE);

  /** The root must be an object, with no union or literal there. */
  public static final Trait<Boolean> OBJECT_ROOT = flag("object-root");

  /** The schema must be one Draft 2020-12 document: the rule that a bundle's changes name. */
  public static final Trait<Boolean> BUNDLED = flag("self-contained");

  /** Every object must bar the members that it does not list. */
  public static final Trait<Boolean> CLOSED_OBJECTS = flag("closed-objects");

  /** There is no {@code additionalProperties}: an object has just the members that it lists. */
  public static final Trait<Boolean> IMPLICITLY_CLOSED = flag("implicitly-closed");

  /** Every object must list a member. A profile leaves out a root that has none. */
  public static final Trait<Boolean> NO_EMPTY_OBJECTS = flag("no-empty-objects");

  /** What is open must say so: an object by {@code additionalProperties}, a value by its types. */
  public static final Trait<Boolean> EXPLICITLY_OPEN = flag("explicitly-open");

  /** Only an object with no named members and no rule for its keys may be a map. */
  public static final Trait<Boolean> PLAIN_MAPS = flag("plain-maps");

  /** Every listed member must be required. */
  public static final Trait<Boolean> ALL_REQUIRED = flag("all-required");

  /** Every schema must state its type, so none can stand for any value. */
  public static final Trait<Boolean> TYPED_VALUES = flag("typed-values");

  /** A {@code $ref} may have nothing beside it, not even a description. */
  public static final Trait<Boolean> BARE_REFS = flag("bare-refs");

  /** There is no {@code $ref}: a definition is written out at each use, and nothing recurs. */
  public static final Trait<Boolean> NO_REFS = flag("no-refs");

  /**
   * The tools of a request share their definitions, so names must differ between schemas, and no
   * {@code $ref} may point at the root.
   */
  public static final Trait<Boolean> SHARED_DEFINITIONS = flag("shared-definitions");

  /** Null is allowed by {@code nullable: true}, and a schema has at most one type. */
  public static final Trait<Boolean> NULLABLE_KEYWORD = flag("nullable-keyword");

  /** Types are named in upper case, as in {@code STRING}. */
  public static final Trait<Boolean> UPPER_CASE_TYPES = flag("upper-case-types");

  /** Where a schema may refer to itself. */
  public static final Trait<Recursion> RECURSION = new Trait<>("recursion", Recursion.ANYWHERE);

  /** An {@code enum} may hold only strings and numbers. */
  public static final Trait<Boolean> PLAIN_ENUMS = flag("plain-enums");

  /** An {@code enum} may hold only strings. State {@link #PLAIN_ENUMS} too. */
  public static final Trait<Boolean> STRING_ENUMS = flag("string-enums");

  /** An {@code enum} may not stand beside a list of types. */
  public static final Trait<Boolean> SINGLE_TYPE_ENUMS = flag("single-type-enums");

  /**
   * For a profile that bundles: an answer is rejected for an undeclared key that differs from an
   * absent, declared one only in case, underscores or hyphens. A lowered schema rejects every
   * undeclared key anyway.
   */
  public static final Trait<Boolean> MISSPELT_MEMBERS = flag("misspelt-members");

  /** The characters that may not stand in an {@code enum} or {@code const} string. */
  public static final Trait<String> BARRED_IN_LITERALS = new Trait<>("literal-characters", "");

  /** Listed strings may come back in another letter case. */
  public static final Trait<Boolean> LOOSE_LETTER_CASE = flag("letter-case");

  /** The names that a tool may have. */
  public static final Trait<Names> TOOL_NAMES = new Trait<>("tool-name", Names.ANY);

  /** Names that a tool may not have, although {@link #TOOL_NAMES} allows them. */
  public static final Trait<List<String>> RESERVED_TOOL_NAMES =
      new Trait<>("reserved-tool-names", List.of());

  /**
   * For a vendor that names grammar rules after each tool, keeping only ASCII letters and digits:
   * the words that it appends. In a tool set, names that would then collide get aliases.
   */
  public static final Trait<List<String>> TOOL_RULE_SUFFIXES =
      new Trait<>("tool-rule-suffixes", List.of());

  /** The names that a member may have. */
  public static final Trait<Names> PROPERTY_NAMES = new Trait<>("property-name", Names.ANY);

  /** Names that a member may not have, although {@link #PROPERTY_NAMES} allows them. */
  public static final Trait<List<String>> RESERVED_NAMES = new Trait<>("reserved-names", List.of());

  /** Levels of objects and arrays in one schema. */
  public static final Trait<Integer> MAX_DEPTH = limit("max-depth");

  /** Listed members in one schema. */
  public static final Trait<Integer> MAX_PROPERTIES = limit("max-properties");

  /** Values in all the enums of one schema. */
  public static final Trait<Integer> MAX_ENUM_VALUES = limit("max-enum-values");

  /** Characters in all the member names, definition names and literals of one schema. */
  public static final Trait<Integer> MAX_CHARACTERS = limit("max-characters");

  /** Characters in one long enum. */
  public static final Trait<LongEnum> LONG_ENUM =
      new Trait<>("long-enum", new LongEnum(Integer.MAX_VALUE, Integer.MAX_VALUE));

  /** Optional members in all the schemas of one request. A definition counts at each use. */
  public static final Trait<Integer> MAX_OPTIONAL = limit("max-optional");

  /**
   * Uses of {@code anyOf} or a list of types in all the schemas of one request, counted likewise.
   */
  public static final Trait<Integer> MAX_UNIONS = limit("max-unions");

  /**
   * Tools in one request. This limit and the two before it count only strict tools if the profile
   * uses {@link Compiled#orNonStrict}.
   */
  public static final Trait<Integer> MAX_TOOLS = limit("max-tools");

  /** The rule that gives this trait a value. */
  public Rule<T> is(T value, String statement, Evidence evidence, Source... sources) {
    return new Rule<>(this, value, statement, evidence, List.of(sources));
  }

  private static Trait<Boolean> flag(String id) {
    return new Trait<>(id, false);
  }

  private static Trait<Integer> limit(String id) {
    return new Trait<>(id, Integer.MAX_VALUE);
  }

  /** Where a schema may refer to itself. */
  @JsonbTypeSerializer(LowerCaseName.class)
  public enum Recursion {
    ANYWHERE,
    IN_OPTIONAL_MEMBERS,
    NOWHERE
  }

  /** An enum of more than {@code values} values may have at most {@code characters} characters. */
  public record LongEnum(int values, int characters) {}

  /**
   * Names made of ASCII letters, digits, underscores and some punctuation.
   *
   * @param punctuation the other characters allowed, or null if every character is
   * @param letterFirst whether a name must start with a letter or an underscore
   */
  public record Names(@Nullable String punctuation, boolean letterFirst, int maxLength) {
    public static final Names ANY = new Names(null, false, Integer.MAX_VALUE);
  }
}

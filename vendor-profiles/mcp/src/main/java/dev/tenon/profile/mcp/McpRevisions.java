package dev.tenon.profile.mcp;

import static dev.tenon.api.Evidence.DOCUMENTED;
import static dev.tenon.api.Evidence.INFERRED;

import dev.tenon.api.Source;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import dev.tenon.spi.Trait;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** What each revision of the MCP specification says of a tool. */
final class McpRevisions {
  static final LocalDate READ = LocalDate.of(2027, 1, 2);

  /** The members of a tool that come from the contract's metadata. */
  static final Trait<List<String>> MEMBERS = new Trait<>("tool-members", List.of());

  /** Both schemas have an object root, whose properties are no boolean schemas. */
  static final Trait<Boolean> OBJECT_SCHEMAS = new Trait<>("object-schemas", false);

  static final Trait<Boolean> HEADERS = new Trait<>(HeaderKeyword.KEYWORD, false);
  static final Trait<Boolean> RESULT_TYPE = new Trait<>("result-type", false);

  private static final Trait.Names NAMES = new Trait.Names("-.", false, 128);

  private static final Source JUNE = specification("2025-06-18");
  private static final Source NOVEMBER = specification("2025-11-25");
  private static final Source JULY = specification("2026-07-28");

  static final Revision JUNE_2025 =
      revision(
          JUNE,
          Trait.TOOL_NAMES.is(
              NAMES,
              "This revision has no rule for names. They keep that of the next one, so that a tool has one name in all.",
              INFERRED,
              NOVEMBER),
          Trait.BUNDLED.is(
              true,
              "This revision names no dialect. Schemas declare Draft 2020-12, which the next one made the default.",
              INFERRED,
              JUNE,
              NOVEMBER),
          members(JUNE, "annotations", "_meta"),
          objectSchemas(JUNE),
          Rule.of(
              "error-result",
              "Invalid arguments may be a protocol error or a result with isError. Only the result reaches the model.",
              INFERRED,
              JUNE));

  static final Revision NOVEMBER_2025 =
      revision(
          NOVEMBER,
          names(NOVEMBER),
          dialect(NOVEMBER),
          members(NOVEMBER, "annotations", "_meta", "icons", "execution"),
          objectSchemas(NOVEMBER),
          icons(NOVEMBER),
          Rule.of(
              "execution",
              "execution.taskSupport is forbidden, optional or required.",
              DOCUMENTED,
              NOVEMBER),
          errorResult(NOVEMBER));

  static final Revision JULY_2026 =
      revision(
          JULY,
          names(JULY),
          dialect(JULY),
          members(JULY, "annotations", "_meta", "icons"),
          icons(JULY),
          HEADERS.is(
              true,
              "x-mcp-header is an HTTP token, unique in any letter case, on a string, integer or boolean that is reached from the root through properties alone. HTTP clients drop a tool that breaks this.",
              DOCUMENTED,
              JULY),
          errorResult(JULY),
          RESULT_TYPE.is(true, "Every result states its resultType.", DOCUMENTED, JULY));

  private McpRevisions() {}

  private static Source specification(String revision) {
    return new Source(
        "https://modelcontextprotocol.io/specification/" + revision,
        "MCP specification " + revision,
        LocalDate.parse(revision));
  }

  /** A revision with these rules and those that all share. */
  private static Revision revision(Source source, Rule<?>... own) {
    List<Rule<?>> rules = new ArrayList<>(List.of(own));
    rules.add(
        Trait.OBJECT_ROOT.is(
            true, "The root of inputSchema has the type object.", DOCUMENTED, source));
    rules.add(
        Trait.MISSPELT_MEMBERS.is(
            true,
            "A model writes the arguments, and a server ignores one that it does not know. So a key that differs from a declared one only in case, underscores or hyphens is rejected.",
            INFERRED,
            source));
    rules.add(
        Rule.of(
            "annotations",
            "In annotations, the four hints are booleans and title is a string.",
            DOCUMENTED,
            source));
    rules.add(
        Rule.of(
            "_meta",
            "A _meta key is an optional prefix of dotted labels and a slash, then a name that starts and ends with a letter or a digit.",
            DOCUMENTED,
            source));
    return new Revision(source.date().toString(), READ, rules);
  }

  private static Rule<?> names(Source source) {
    return Trait.TOOL_NAMES.is(
        NAMES,
        "A name should have 1 to 128 ASCII letters, digits, underscores, hyphens and dots.",
        DOCUMENTED,
        source);
  }

  private static Rule<?> dialect(Source source) {
    return Trait.BUNDLED.is(
        true,
        "Draft 2020-12 is the default dialect, and the only one that clients must support.",
        DOCUMENTED,
        source);
  }

  private static Rule<?> members(Source source, String... members) {
    return MEMBERS.is(
        List.of(members),
        "Beside its name, title, description and schemas, a tool may have: "
            + String.join(", ", members)
            + ".",
        DOCUMENTED,
        source);
  }

  private static Rule<?> objectSchemas(Source source) {
    return OBJECT_SCHEMAS.is(
        true,
        "The root of outputSchema has the type object too, and no property of either root is a boolean schema.",
        DOCUMENTED,
        source);
  }

  private static Rule<?> icons(Source source) {
    return Rule.of(
        "icons",
        "An icon has a src that is an https: or data: URI, and may have a mimeType, sizes and a theme.",
        DOCUMENTED,
        source);
  }

  private static Rule<?> errorResult(Source source) {
    return Rule.of(
        "error-result",
        "Invalid arguments get a result with isError, whose text the model can act on.",
        DOCUMENTED,
        source);
  }
}

package dev.tenon.profile.mcp;

import static dev.tenon.api.Evidence.DOCUMENTED;

import dev.tenon.api.Source;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import dev.tenon.spi.Trait;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What OpenAI asks of an app's tools. No rule was checked against ChatGPT itself. */
final class AppRevisions {
  static final Trait<List<String>> REQUIRED_HINTS = new Trait<>("explicit-hints", List.of());
  static final Trait<Integer> STATUS_LENGTH = new Trait<>("status-length", Integer.MAX_VALUE);

  private static final Source REFERENCE = page("plugins/reference", "Plugins reference");
  private static final Source GUIDELINES = page("plugins/plugin-guidelines", "Plugin guidelines");
  private static final Source ERRORS =
      page("plugins/deploy/submission-errors", "Submission errors");
  private static final Source AUTHENTICATION = page("apps-sdk/build/auth", "Authentication");

  static final Revision JANUARY_2027 =
      onTopOf(
          McpRevisions.NOVEMBER_2025,
          "2027-01-02",
          McpRevisions.MEMBERS.is(
              List.of("annotations", "_meta", "icons", "execution", "securitySchemes"),
              "A descriptor is an MCP tool that may also have securitySchemes.",
              DOCUMENTED,
              REFERENCE,
              AUTHENTICATION),
          REQUIRED_HINTS.is(
              List.of("readOnlyHint", "destructiveHint", "openWorldHint"),
              "For submission, annotations states readOnlyHint, destructiveHint and openWorldHint. Hints in _meta do not count.",
              DOCUMENTED,
              GUIDELINES,
              ERRORS),
          STATUS_LENGTH.is(
              64,
              "The texts shown while a tool runs and when it is done have at most 64 characters each.",
              DOCUMENTED,
              REFERENCE),
          Rule.of(
              "output-template",
              "_meta.ui.resourceUri links the UI template, and openai/outputTemplate is its alias.",
              DOCUMENTED,
              REFERENCE),
          Rule.of(
              "visibility",
              "_meta.ui.visibility lists model and app. The older openai/visibility is public or private, and openai/widgetAccessible is a boolean.",
              DOCUMENTED,
              REFERENCE),
          Rule.of(
              "security-schemes",
              "Each security scheme is noauth, or oauth2 with scopes. _meta mirrors the list for clients that read only that.",
              DOCUMENTED,
              REFERENCE,
              AUTHENTICATION),
          Rule.of(
              "file-params",
              "openai/fileParams names top-level inputs, each a file object or a list of them. It declares the strings download_url, file_id, mime_type and file_name, and requires just the first two.",
              DOCUMENTED,
              REFERENCE));

  private AppRevisions() {}

  private static Source page(String path, String title) {
    return new Source("https://developers.openai.com/" + path, title, McpRevisions.READ);
  }

  /** The protocol's rules, with OpenAI's added or in their place. */
  private static Revision onTopOf(Revision protocol, String day, Rule<?>... own) {
    Map<String, Rule<?>> rules = new LinkedHashMap<>();
    Stream.concat(protocol.rules().stream(), Stream.of(own))
        .forEach(rule -> rules.put(rule.trait().id(), rule));
    return new Revision(day, LocalDate.parse(day), List.copyOf(rules.values()));
  }
}

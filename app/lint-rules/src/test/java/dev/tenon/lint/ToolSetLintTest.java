package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.LintFinding;
import dev.tenon.api.LintOptions;
import dev.tenon.api.LintReport;
import dev.tenon.api.Problem;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.ToolSetReport;
import dev.tenon.api.Waiver;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToolSetLintTest {
  private static final Tenon TENON = Tenon.builder().build();

  private static JsonValue json(String text) {
    return TENON.parse(text.replace('\'', '"').getBytes(UTF_8));
  }

  private static JsonValue tool(String name, String description, String more) {
    return json(
        "{'name': '%s', 'description': '%s', 'schema': {'type': 'object'}%s}"
            .formatted(name, description, more));
  }

  private static ToolSetReport lint(List<JsonValue> tools, LintOptions options) {
    return TENON.admitTools(tools).lint(options);
  }

  private static List<String> found(ToolSetReport report) {
    return report.findings().stream().map(each -> each.rule() + " " + each.pointer()).toList();
  }

  @Test
  void eachToolGetsWhatItWouldGetAloneAndAFailureKeepsItsPlace() {
    JsonValue tool = tool("get_note", "Gets a note.", "");
    ToolSetReport report =
        lint(
            List.of(json("{'name': 'bad', 'schema': {'type': 7}}"), tool, tool),
            LintOptions.DEFAULTS);
    assertInstanceOf(Problem.class, report.results().get(0));
    LintReport alone = TENON.admit(tool).lint(LintOptions.DEFAULTS);
    assertEquals(List.of(alone, alone), report.results().subList(1, 3));
    assertEquals(List.of("duplicate-name /2/name"), found(report));
  }

  @Test
  void aServerWithoutHintsGetsOneWarning() {
    ToolSetReport report =
        lint(
            List.of(
                tool("delete_note", "Deletes a note.", ""),
                tool("drop_shelf", "Drops a shelf.", "")),
            LintOptions.DEFAULTS);
    assertEquals(List.of("missing-annotations "), found(report));
    assertEquals(
        List.of(INFO),
        ((LintReport) report.results().get(0))
            .findings().stream().map(LintFinding::severity).toList());
  }

  @Test
  void variantsThatTheirNamesTellApartAreOnlyAnInfo() {
    ToolSetReport report =
        lint(
            List.of(tool("java_lint", "Lints a file.", ""), tool("rust_lint", "Lints a file.", "")),
            LintOptions.DEFAULTS);
    assertEquals(List.of(INFO), report.findings().stream().map(LintFinding::severity).toList());
  }

  @Test
  void anUnknownProfileFailsTheRequest() {
    assertThrows(
        TenonException.class,
        () -> lint(List.of(), LintOptions.DEFAULTS.withProfiles(List.of("none"))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      true  | search_notes | Searches the notes.          | find_notes  | Find a note.
      true  | get_user     | Gets a user by login.        | getUserInfo | Fetch the profile of a user by login.
      true  | open_door    | Opens the door.              | close_door  | Opens the door.
      false | open_door    | Opens the door.              | close_door  | Closes the door.
      false | get_user     | Gets one user.               | get_users   | Gets all users.
      false | get_team_users | Gets the users of a team.  | get_user_teams | Gets the teams of a user.
      false | get_by_hash  | Gets hash and number by hash. | get_by_number | Gets hash and number by number.
      false | mi_to_km     | Converts mi to km.           | km_to_mi    | Converts km to mi.
      false | read_file    | Reads a file, as get_file.   | get_file    | Reads a file.
      false | mute_alerts  | Mute mail alerts about new orders, refunds, late parcels, low stock. | send_alerts | Send mail alerts about new orders, refunds, late parcels, low stock.
      """)
  void toolsThatAModelCannotTellApart(
      boolean alike, String name, String description, String otherName, String other) {
    assertEquals(
        alike ? List.of("similar-tools /1/description") : List.of(),
        found(
            lint(
                List.of(tool(name, description, ""), tool(otherName, other, "")),
                LintOptions.DEFAULTS)));
  }

  @Test
  void aToolMayWaiveAFindingAboutTheSet() {
    JsonValue waiving =
        tool(
            "b",
            "Reads notes.",
            ", 'waivers': [{'rule': 'similar-tools', 'pointer': '/description', 'reason': 'An alias.'}]");
    ToolSetReport report =
        lint(List.of(tool("a", "Reads notes.", ""), waiving), LintOptions.DEFAULTS);
    assertEquals(List.of(), found(report));
    assertEquals(
        List.of(new Waiver("similar-tools", "/description", "An alias.")), report.waived());
    assertEquals(List.of(), TENON.admit(waiving).lint(LintOptions.DEFAULTS).findings());
  }

  @Test
  void theSizeAndTheUnusedDefinitionsOfManyToolsAreEachReportedOnce() {
    List<JsonValue> tools =
        IntStream.range(0, 500)
            .mapToObj(
                index ->
                    json(
                        "{'name': 't%1$s', 'description': 'Reads shelf %1$s. %2$s', 'schema': {'$defs': {'a': {'description': '%2$s'}}}}"
                            .formatted(index, "x".repeat(80))))
            .toList();
    assertEquals(
        List.of("oversized-tool-set ", "unused-definitions "),
        found(lint(tools, LintOptions.DEFAULTS)));
    assertEquals(List.of(), found(lint(tools.subList(0, 10), LintOptions.DEFAULTS)));
    assertTrue(lint(tools, new LintOptions(List.of(), 4096, 2000, 12, 1)).truncated());
  }
}

package dev.tenon.it.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.arquillian.junit5.ArquillianExtension;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.importer.ZipImporter;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;

/** The workbench as a user meets it. */
@ExtendWith(ArquillianExtension.class)
@EnabledIf("dev.tenon.it.workbench.Chromium#isInstalled")
class WorkbenchIT {
  private static final Path EXAMPLES = Path.of(System.getProperty("it.examples"));
  private static final String CONTRACT = "#contract-editor";
  private static final String ANSWER = "#answer-editor";
  private static final String OPENAI = "#card-openai-strict";
  private static final String TOOL =
      """
      {"name": "tool", "schema": {"type": "object", "additionalProperties": false,
        "properties": {%s}}}""";

  private static Page page;

  @Deployment(testable = false)
  static WebArchive war() {
    return ShrinkWrap.create(ZipImporter.class, "workbench.war")
        .importFrom(new File(System.getProperty("it.server.target"), "tenon.war"))
        .as(WebArchive.class);
  }

  @BeforeAll
  static void startBrowser() {
    page = new Page();
  }

  @AfterAll
  static void stopBrowser() {
    page.close();
  }

  @BeforeEach
  void openPage() {
    page.open(1440, "light");
  }

  /** A breach of the content security policy, a missing file and a script's error all show here. */
  @AfterEach
  void theConsoleIsEmpty() {
    assertEquals(List.of(), page.complaints());
  }

  @Test
  void itOpensOnAWorkingExample() throws Exception {
    assertEquals(Files.readString(EXAMPLES.resolve("find_trains.json")), page.editorText(CONTRACT));
    assertEquals(3, page.texts(".card .code").size());
    assertTrue(page.texts(OPENAI + " header").get(0).matches(".*\\d bytes.*docs of [\\d-]{10}"));
    page.assertShows("#findings-summary", "valid");
    assertTrue(page.copy(OPENAI).contains("\"strict\": true"));
    assertEquals(List.of("Responses: tool"), page.texts(OPENAI + " option:checked"));
    page.click("#profiles [value=mcp]");
    page.assertShows("#card-mcp .code", "\"inputSchema\"");
    page.click("#card-mcp [value='/schema']");
    assertFalse(page.copy("#card-mcp").contains("inputSchema"));
    page.script("document.querySelector('.CodeMirror').CodeMirror.undo()");
    assertNotEquals("", page.editorText(CONTRACT));
    String mayLeave = "dispatchEvent(new Event('beforeunload', {cancelable: true}))";
    assertTrue(page.holds(mayLeave));
    page.paste(CONTRACT, TOOL.formatted(""));
    assertFalse(page.holds(mayLeave));
  }

  @Test
  void aSetInJsonOrYamlGivesAChoiceOfToolsAndAllTheirFindings() throws Exception {
    String tool =
        "{\"name\": \"%s\", \"parameters\": {\"type\": \"object\", \"properties\": {%s}}}";
    String tools =
        String.join(
            ",\n",
            tool.formatted("first", "\"a\": {\"type\": \"string\", \"maxLenght\": 9}"),
            tool.formatted("files/read", "\"b\": {\"type\": \"string\"}"),
            tool.formatted("first", "\"c\": {\"type\": \"string\"}"),
            tool.formatted("bad", "\"d\": {\"minLength\": -1}"));
    for (String form :
        List.of(
            "[%s]",
            "{\"jsonrpc\": \"2.0\", \"id\": 1, \"result\": {\"tools\": [%s]}}",
            "{\"contents\": [], \"tools\": [{\"functionDeclarations\": [%s]}]}")) {
      page.paste(CONTRACT, form.formatted(tools));
      assertEquals(List.of("first", "files/read", "first (3)", "bad"), page.texts("#tool option"));
      page.assertShows("#findings-list", "duplicate");
      page.clickItem("#findings-list", "invalid_contract");
      assertEquals("\"minLength\": -1", page.highlighted(), form);
    }
    page.click("#tool :nth-child(2)");
    page.assertShows("#verdict .status", "accepted");
    page.clickItem(OPENAI, "does not take this name");
    assertEquals("\"name\": \"files/read\"", page.highlighted());
    page.photograph("set");
    page.paste(
        CONTRACT,
        """
        tools:
          - name: only
            inputSchema:
              type: object
              properties:
                query:
                  type: string
                  maxLenght: 9
        """);
    page.assertShows(OPENAI + " .code", "\"query\"");
    page.clickItem("#findings-list", "misspelt-keyword");
    assertEquals("maxLenght: 9", page.highlighted());
    page.photograph("yaml");
    page.paste(CONTRACT, "\"type\": object\ntype: string");
    page.assertShows("#findings", "line 2, column 1");
  }

  @Test
  void resultsCannotBeCopiedWhileBusyAndReturnWithTheServer() {
    page.script(
        "window.send = fetch; window.fetch = () => new Promise((_, fail) => window.fail = fail)");
    page.pasteWithoutWaiting(CONTRACT, TOOL.formatted("\"later\": {\"type\": \"string\"}"));
    page.await("window.fail");
    page.find(OPENAI + " .copy").click();
    page.assertShows(OPENAI + " .copy", "Not ready");
    page.script("window.fetch = send; fail(new TypeError())");
    page.assertShows("#findings-list", "does not answer");
    page.await("document.querySelector('.card .code').textContent.includes('later')");
    page.settle();
    page.assertShows("#findings-summary", "valid");
  }

  @Test
  void everyExampleIsOfferedWithAnAnswerThatPasses() throws Exception {
    page.assertShows("#verdict .status", "accepted");
    try (Stream<Path> files = Files.list(EXAMPLES)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".json")).toList()) {
        page.click("#picker [value='" + file.getFileName() + "']");
        assertEquals(Files.readString(file), page.editorText(CONTRACT));
        page.assertShows("#verdict .status", "accepted");
      }
    }
    page.paste(ANSWER, "[]");
    page.click("#answer-example");
    page.assertShows("#verdict .status", "accepted");
  }

  @Test
  void aChangeHighlightsItsPlaceInEveryFormOfContract() {
    String member = "\"a/b~\": {\"type\": \"string\"}";
    String schema =
        "{\"type\": \"object\", \"additionalProperties\": false, \"properties\": {%s}}"
            .formatted(member);
    for (String form :
        List.of(
            "%s",
            "{\"name\": \"t\", \"schema\": %s}",
            "{\"name\": \"t\", \"inputSchema\": %s}",
            "{\"name\": \"t\", \"input_schema\": %s}",
            "{\"name\": \"t\", \"parametersJsonSchema\": %s}",
            "{\"type\": \"function\", \"function\": {\"name\": \"t\", \"parameters\": %s}}",
            "{\"type\": \"json_schema\", \"json_schema\": {\"name\": \"t\", \"schema\": %s}}")) {
      page.paste(CONTRACT, form.formatted(schema));
      page.click(OPENAI + " .changes button");
      assertEquals(member, page.highlighted(), form);
    }
  }

  @Test
  void aFindingIsUnderlinedAndHighlightsItsPlace() throws Exception {
    page.paste(
        CONTRACT,
        """
        {"type": "function", "function": {"name": "find", "parameters": {"type": "object",
          "properties": {"query": {"type": "string", "maxLenght": 9}}}}}""");
    assertTrue(page.texts(CONTRACT + " .underline").contains("\"maxLenght\""));
    page.clickItem("#findings-list", "misspelt-keyword");
    assertEquals("\"maxLenght\": 9", page.highlighted());
    page.paste(CONTRACT, "{\"type\": \"string\", \"maxLenght\": 9, \"minLength\": 2, \"not\": {}}");
    page.assertShows("#cards", "not_compilable");
    page.assertShows("#findings-list", "misspelt-keyword");
  }

  @Test
  void aProblemHighlightsItsPlaceAndSetsTheOldResultsAside() {
    page.paste(CONTRACT, TOOL.formatted("\"a\": {\"type\": \"text\"}"));
    page.click("#findings-list button");
    assertEquals("\"type\": \"text\"", page.highlighted());
    assertTrue(page.holds("document.querySelector('#vendors').inert"));
    for (String faulty : List.of("\"a\": true,", "\"a\": true, \"a\": true")) {
      page.paste(CONTRACT, TOOL.formatted(faulty));
      page.assertShows("#findings-summary", "line 2,");
    }
    page.paste(CONTRACT, "{\"title\": \"é名🌲\",\n}");
    page.assertShows("#findings-summary", "line 1, column 17");
    page.click("#findings-list button");
    assertEquals(",", page.highlighted());
    // Spliced into a request unchecked, this would be a contract and one more member.
    page.paste(CONTRACT, "{\"type\": \"object\"}, \"repair\": true");
    page.assertShows("#findings-list", "invalid_json");
    page.paste(CONTRACT, TOOL.formatted(""));
    assertFalse(page.holds("document.querySelector('#vendors').inert"));
  }

  @Test
  void anAnswerIsDecodedOrRejected() {
    page.paste(CONTRACT, TOOL.formatted("\"limit\": {\"type\": \"integer\", \"maximum\": 50}"));
    page.paste(ANSWER, "{\"limit\": null}");
    assertEquals(List.of("{}"), page.texts("#verdict .code"));
    page.paste(ANSWER, "{\"limit\": 51}");
    page.assertShows("#verdict", "must be at most 50");
    page.click("#verdict button.item");
    assertEquals("\"maximum\": 50", page.highlighted());
    assertEquals("\"limit\": 51", page.highlighted(ANSWER));
    page.click("#answer-profile [value=gemini]");
    assertEquals("{\"limit\": 51}", page.editorText(ANSWER));
    page.click("#answer-profile [value=openai-strict]");
    page.paste(
        CONTRACT,
        TOOL.formatted(
            "\"m\": {\"type\": \"object\", \"additionalProperties\": {\"type\": \"integer\", \"maximum\": 5}}"));
    page.paste(
        ANSWER, "{\"m\": [{\"key\": \"a\", \"value\": 1}, {\"key\": \"mine\", \"value\": 6}]}");
    page.clickItem("#verdict", "/m/mine");
    assertEquals("\"value\": 6", page.highlighted(ANSWER));
  }

  @Test
  void anExampleSuitsHostValuesAndRulesOrSaysWhyNot() {
    assertFalse(page.find("#host").isDisplayed());
    String contract =
        """
        {"name": "tool", "hostFilled": ["/user"],
         "rules": [{"id": "many", "type": "cel", "expression": "%s", "message": "is too few"}],
         "schema": {"type": "object", "required": ["n"], "additionalProperties": false,
           "properties": {"user": {"type": "integer"}, "n": {"type": "integer", "minimum": 0, "maximum": 90}}}}""";
    page.paste(CONTRACT, contract.formatted("self.n > 80"));
    page.assertShows("#verdict .status", "accepted");
    page.click("#answer-profile [value='']");
    page.assertShows("#verdict .code", "\"user\"");
    page.paste(CONTRACT, contract.formatted("self.n > 99"));
    page.assertShows("#verdict", "fails on the rule many");
    page.paste(ANSWER, "{\"n\": 1, \"usr\": 1}");
    page.find("#host-values").clear();
    page.click("#host-values");
    page.press("{\"/user\": true");
    page.assertShows("#verdict", "The host values are not valid JSON");
    page.press("}");
    page.assertShows("#verdict", "is in the host's values");
    page.assertShows("#verdict", "/usr");
    assertFalse(page.texts("#verdict").get(0).contains("\"user\""));
    // Values that were typed for another contract do not stand in the way.
    page.paste(CONTRACT, contract.formatted("true").replace("user", "owner"));
    page.click("#answer-example");
    page.assertShows("#verdict .status", "accepted");
  }

  @Test
  void numbersKeepEveryDigitAndKeysTheirOrder() {
    page.paste(
        CONTRACT,
        TOOL.formatted(
            """
            "404": {"type": "number", "minimum": 0.9007199254740993001}, "200": {"type": "integer"}"""));
    String copied = page.copy(OPENAI);
    assertTrue(copied.matches("(?s).*\"404\": \\{.*0.9007199254740993001.*\"200\": \\{.*"), copied);
    page.paste(ANSWER, "{\"404\": 9007199254740993, \"200\": null}");
    assertEquals("{\n  \"404\": 9007199254740993\n}", page.copy("#verdict"));
  }

  @Test
  void markupStaysText() {
    String markup = "<b id='planted'>bold</b>";
    String member = "\"%1$s\": {\"enum\": [\"%1$s\", \"a\"], \"description\": \"%1$s\"}";
    page.paste(CONTRACT, TOOL.formatted(member.formatted(markup)));
    page.click("#answer-profile [value='']");
    page.paste(ANSWER, "{\"%s\": 1}".formatted(markup));
    page.assertShows(OPENAI + " .code", markup);
    page.assertShows(OPENAI + " .changes", "<b id='planted'>");
    page.assertShows("#verdict", markup);
    assertEquals(List.of(), page.texts("#planted"));
  }

  @Test
  void aLateAnswerDoesNotReplaceANewerOne() {
    page.script(
        """
        const send = fetch;
        window.held = [];
        window.fetch = async (url, options) => {
          const response = await send(url, options);
          if (!url.endsWith('compile') || !options.body.includes('earlier')) return response;
          const text = await response.text();
          return new Promise((release) => held.push(() =>
            release({ok: true, headers: response.headers, text: async () => text})));
        };
        """);
    page.pasteWithoutWaiting(CONTRACT, TOOL.formatted("\"earlier\": {\"type\": \"string\"}"));
    page.await("held.length === 3");
    page.paste(CONTRACT, TOOL.formatted("\"later\": {\"type\": \"string\"}"));
    page.script("held.forEach((release) => release())");
    page.assertShows(OPENAI + " .code", "later");
  }

  @Test
  void aTokenIsSentAndNotStored() {
    page.script(
        """
        const send = fetch;
        window.sent = [];
        window.fetch = (url, options) => {
          sent.push(new Headers(options.headers).get('Authorization'));
          return send(url, options);
        };
        """);
    page.click("#token");
    page.press("abc.def");
    assertEquals("Bearer abc.def", page.script("return sent.at(-1)"));
    assertTrue(page.holds("!localStorage.length && !sessionStorage.length && !document.cookie"));
    page.open(1440, "light");
    assertEquals("", page.find("#token").getDomProperty("value"));
  }

  @Test
  void theKeyboardPassesThroughTheEditorsAndReachesAChange() {
    page.paste(ANSWER, "{}");
    page.script("document.querySelector('nav a').focus()");
    String before = page.editorText(CONTRACT);
    List<Object> sections = new ArrayList<>();
    for (int presses = 0; presses < 100 && !sections.contains("answer-example"); presses++) {
      page.press(Keys.TAB);
      sections.add(page.script("return document.activeElement.closest('[id]')?.id"));
    }
    assertTrue(sections.containsAll(List.of("contract-editor", "answer-example")), "" + sections);
    page.press(Keys.TAB, Keys.TAB);
    assertTrue(page.holds("!!document.activeElement.closest('#verdict')"));
    page.find(".changes button").sendKeys(Keys.ENTER);
    assertNotEquals("", page.highlighted());
    assertTrue(page.holds("!!document.activeElement.closest('#contract-editor')"));
    assertEquals(before, page.editorText(CONTRACT));
  }

  @Test
  void aRegisteredContractShowsItsHistoryDifferencesAndMigration() throws Exception {
    for (int version = 1; version <= 2; version++) {
      register(
          "settings", version, Files.readString(EXAMPLES.resolve("settings-" + version + ".json")));
    }
    page.script("document.querySelector('#picker').focus()");
    page.settle();
    page.click("#picker [value=settings]");
    assertEquals(2, page.texts("#history tbody tr").size());
    page.assertShows("#diff .status", "breaking");
    page.assertShows("#diff figure", "\"timeout\"");
    page.assertShows("#migration .status", "migrated");
    page.paste(
        "#migration-editor", "{\"schema_version\": 1, \"timeout\": 1500, \"network\": \"on\"}");
    page.assertShows("#migration .code", "\"timeout_seconds\": 1.5");
    page.click("#diff > .panel button");
    assertNotEquals("", page.highlighted());
    String second = page.editorText(CONTRACT);
    page.paste(CONTRACT, second.replace("\": 2", "\": 3"));
    page.assertShows("#migration", "the same as those of version 2");
    page.click("#draft");
    assertFalse(page.editorText(CONTRACT).contains("migration"));
    page.assertShows("#gate", "It would be registered");
    page.paste(
        "#migration-editor",
        "{\"schema_version\": 2, \"timeout_seconds\": 500, \"network\": true}");
    page.assertShows("#migration .code", "\"timeout_seconds\": 500");
    page.paste(CONTRACT, page.editorText(CONTRACT).replace("600", "60"));
    page.assertShows("#gate .status", "refused");
    page.script("document.querySelector('#versions').scrollIntoView()");
    page.photograph("versions");
    page.click("#migration-from [value='1']");
    page.click("#migration-example");
    page.assertShows("#migration-editor", "\"timeout\"");
    page.open(390, "light");
    page.click("#picker [value=settings]");
    page.script("document.querySelector('#versions').scrollIntoView()");
    page.photograph("narrow-versions");
    assertTrue(page.holds("document.querySelector('#open-1').getBoundingClientRect().right < 390"));
    page.click("#open-1");
    assertEquals(Files.readString(EXAMPLES.resolve("settings-1.json")), page.editorText(CONTRACT));
    String lossy =
        """
        {"name": "lossy", "version": %d, "schema": {"type": "object", "additionalProperties": false,
          "properties": {%s}}%s}""";
    register("lossy", 1, lossy.formatted(1, "", ""));
    register(
        "lossy",
        2,
        lossy.formatted(
            2,
            "\"a\": {\"type\": \"integer\"}",
            ", \"migration\": [{\"op\": \"add\", \"path\": \"/a\", \"value\": 1}]"));
    page.paste(CONTRACT, lossy.formatted(1, "", ""));
    page.click("#migration-from [value='2']");
    page.paste("#migration-editor", "{\"a\": 2}");
    page.assertShows("#migration .status", "rejected");
    page.click("#migration-loss");
    page.assertShows("#migration .status", "migrated");
  }

  @Test
  void aMigrationIsSuggestedOnRequestAndNeverApplied() throws Exception {
    String contract =
        """
        {"name": "suggested", "version": %d, "schema": {"type": "object", "properties": {%s}}}""";
    register("suggested", 1, contract.formatted(1, "\"userId\": {}, \"memo\": {}"));
    String next = contract.formatted(2, "\"user_id\": {}");
    page.paste(CONTRACT, next);
    assertFalse(page.find("#suggestion").isDisplayed());
    page.click("#suggest");
    page.assertShows("#suggestion .status", "migrates");
    page.assertShows("#suggestion .items", "/memo");
    page.photograph("suggestion");
    assertEquals(next, page.editorText(CONTRACT));
    String steps = page.copy("#suggestion");
    page.paste(CONTRACT, "{\"migration\": " + steps + ", " + next.substring(1));
    assertFalse(page.find("#suggestion").isDisplayed());
    page.assertShows("#gate .status", "migrates");
    page.paste(CONTRACT, contract.formatted(2, "\"a\": {}, \"b\": {}"));
    page.click("#suggest");
    page.assertShows("#suggestion .status", "refused");
    page.assertShows("#suggestion .items", "may have become");
  }

  private static void register(String name, int version, String text) throws Exception {
    HttpResponse<String> answer =
        send(
            to("/api/v1/contracts/" + name + "/versions/" + version)
                .header("Content-Type", "application/json")
                .PUT(HttpRequest.BodyPublishers.ofString(text)));
    assertEquals(2, answer.statusCode() / 100, answer.body());
  }

  @Test
  void itFitsANarrowWindowAndFollowsDarkMode() throws Exception {
    page.click(OPENAI + " .changes button");
    page.photograph("wide");
    String light = page.find("body").getCssValue("background-color");
    page.open(1440, "dark");
    page.photograph("dark");
    assertNotEquals(light, page.find("body").getCssValue("background-color"));
    page.open(2560, 1440, "light");
    page.photograph("large");
    assertTrue(page.find(OPENAI + " .code").getSize().getHeight() > 500);
    page.open(360, "light");
    page.photograph("narrow");
    assertTrue(page.holds("document.documentElement.scrollWidth <= innerWidth"));
  }

  @Test
  void onlyThePagesFilesAreServedAndUnderAStrictPolicy() throws Exception {
    String policy = send(to("/")).headers().firstValue("Content-Security-Policy").orElseThrow();
    assertTrue(policy.startsWith("default-src 'none';"), policy);
    assertFalse(policy.contains("unsafe"), policy);
    for (String path : List.of("/workbench", "/workbench/none.js", "/webjars/codemirror/")) {
      assertEquals(404, send(to(path)).statusCode(), path);
    }
    assertEquals(405, send(to("/").DELETE()).statusCode());
    assertTrue(
        page.holds(
            "performance.getEntriesByType('resource').every(({name}) => name.startsWith(origin))"));
  }

  private static HttpRequest.Builder to(String path) {
    return HttpRequest.newBuilder(URI.create(Page.ORIGIN + path));
  }

  private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
    return HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
  }
}

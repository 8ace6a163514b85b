package dev.tenon.server.registry;

import static dev.tenon.registration.Registration.Outcome.CREATED;
import static dev.tenon.registration.Registration.Outcome.REVISED;
import static dev.tenon.registration.Registration.Outcome.UNCHANGED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.Problem;
import dev.tenon.api.Release;
import dev.tenon.api.Review;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.registration.Conflict;
import dev.tenon.registration.Entry;
import dev.tenon.registration.History;
import dev.tenon.registration.Reference;
import dev.tenon.registration.Registrar;
import dev.tenon.registration.Registration;
import dev.tenon.server.store.Database;
import dev.tenon.server.store.Unavailable;
import jakarta.json.JsonValue;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds on every database. JSON is written here with single quotes. */
abstract class RegistryTest {
  static final Tenon ENGINE = Tenon.builder().build();
  private static final String NUMBER = "{'schema':{'type':'number','maximum':9}}";
  private static final String AMOUNT =
      "{'$id':'https://example.org/amount','type':'number','minimum':0}";

  private final List<Registry> opened = new ArrayList<>();
  private Registry registry;
  private int reviews;

  /** A database with nothing in it. */
  abstract Database empty() throws Exception;

  private Registry another() throws Exception {
    opened.add(new Registry(empty(), ENGINE));
    return opened.get(opened.size() - 1);
  }

  @BeforeEach
  void open() throws Exception {
    registry = another();
  }

  @AfterEach
  void close() {
    opened.forEach(Registry::close);
  }

  static byte[] bytes(String json) {
    return json.replace('\'', '"').getBytes(UTF_8);
  }

  private Registration put(String name, int version, String contract) {
    return registry.write(
        "author", false, registrar -> registrar.put(name, version, bytes(contract)));
  }

  private Registration add(String tool) {
    return registry.write("author", false, registrar -> registrar.add(ENGINE.parse(bytes(tool))));
  }

  private Entry patch(String name, int version, Boolean withdrawn, LocalDate lastDay) {
    return registry.write(
        "operator",
        false,
        registrar -> registrar.patch(name, version, withdrawn, before -> lastDay));
  }

  private Entry entry(String reference) {
    return registry.catalog().entry(Reference.parse(reference));
  }

  private boolean accepts(String schema, String instance) {
    return registry
            .engine()
            .admit(ENGINE.parse(bytes(schema)))
            .validate(bytes(instance), ValidateOptions.DEFAULTS)
        instanceof Verdict.Accepted;
  }

  static void conflict(String words, Executable write) {
    String message = assertThrows(Conflict.class, write).getMessage();
    assertTrue(message.contains(words), message);
  }

  static void refused(Code code, String words, Executable call) {
    Problem problem = assertThrows(TenonException.class, call).problem();
    assertEquals(code, problem.code(), problem.detail());
    assertTrue(problem.detail().contains(words), problem.detail());
  }

  @Test
  void versionsAreConsecutiveAndKeepTheirMeaning() {
    assertEquals(CREATED, put("a", 7, NUMBER).outcome());
    assertEquals(
        UNCHANGED,
        put("a", 7, "{'name':'a', 'version':7, 'schema':{'type':'number','maximum':9}}").outcome());
    conflict("as version 8", () -> put("a", 7, "{'schema':{'type':'number'}}"));
    conflict("the next of a is 8", () -> put("a", 9, NUMBER));
    conflict("the next of a is 8", () -> put("a", 6, NUMBER));
    refused(Code.INVALID_REQUEST, "name", () -> put("b", 1, "{'name':'a','schema':{}}"));
    refused(Code.INVALID_REQUEST, "path says 8", () -> put("a", 8, "{'version':7,'schema':{}}"));
    refused(Code.INVALID_REQUEST, "letters", () -> put("a@1", 1, NUMBER));
    refused(Code.INVALID_CONTRACT, "", () -> put("b", 1, "'a'"));
    refused(Code.UNKNOWN_CONTRACT, "it has 7 to 7", () -> entry("a@8"));
    refused(Code.UNKNOWN_CONTRACT, "such a name", () -> entry("a\0"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'type':'object','maxProperties':0}",
        "{'name':'a','inputSchema':{'maxProperties':0},'novel':1}",
        "{'type':'function','function':{'name':'a'}}",
        "{'function':{'name':'a'}}",
        "{'toolSpec':{'name':'a','inputSchema':{'json':{'maxProperties':0}}}}",
        "{'type':'json_schema','json_schema':{'name':'a','strict':true,'schema':{'maxProperties':0}}}",
        "\uFEFF{ 'schema' :\r\n {'maxProperties': 0.0, 'title': 'é\\u0000'} }\n"
      })
  void anyFormIsKeptAsItsExactText(String contract) {
    put("a", 3, contract);
    Catalog catalog = registry.catalog();
    assertArrayEquals(bytes(contract), catalog.text(entry("a")));
    AdmittedContract admitted = catalog.contract(entry("a"));
    assertEquals("a@3", admitted.contract().name() + "@" + admitted.contract().version());
    assertInstanceOf(
        Verdict.Rejected.class, admitted.validate(bytes("{'x':1}"), ValidateOptions.DEFAULTS));
  }

  @Test
  void newWordingIsARevision() {
    put("a", 1, NUMBER);
    assertEquals(
        REVISED,
        put("a", 1, "{'schema':{'type':'number','maximum':9},'description':'Better.'}").outcome());
    assertEquals("Better.", registry.catalog().contract(entry("a")).contract().description());
    List<Entry> entries = registry.catalog().history("a").entries(1);
    assertEquals(List.of(1, 2), entries.stream().map(Entry::revision).toList());
    assertArrayEquals(bytes(NUMBER), registry.catalog().text(entries.get(0)));
  }

  @Test
  void theGateLooksPastAWithdrawnVersion() {
    put("a", 1, NUMBER);
    String lower = "{'schema':{'type':'number','maximum':5}";
    assertTrue(assertThrows(Conflict.class, () -> put("a", 2, lower + "}")).review().isPresent());
    put("a", 2, lower + ",'breaking':{'reason':'A mistake.'}}");
    patch("a", 2, true, null);
    assertEquals(1, entry("a").version());
    conflict("cannot follow a@1", () -> put("a", 3, lower + "}"));
    put("a", 3, NUMBER);
    assertEquals(1, entry("a").follows());
    patch("a", 1, true, null);
    patch("a", 3, true, null);
    refused(Code.UNKNOWN_CONTRACT, "withdrawn", () -> entry("a"));
    put("a", 4, NUMBER);
    assertEquals(3, entry("a").follows());
  }

  @Test
  void onlyAPatchChangesTheLastDay() {
    String dated = "{'schema':true,'readableUntil':'2020-01-01'}";
    put("a", 1, dated);
    assertInstanceOf(
        Verdict.Rejected.class,
        registry.catalog().contract(entry("a")).validate(JsonValue.NULL, ValidateOptions.DEFAULTS));
    conflict("PATCH", () -> put("a", 1, dated.replace("2020", "2090")));
    assertEquals("operator", patch("a", 1, null, null).by());
    assertEquals(2, patch("a", 1, false, null).number());
    assertEquals(UNCHANGED, put("a", 1, dated).outcome());
    assertInstanceOf(
        Verdict.Accepted.class,
        registry.catalog().contract(entry("a")).validate(JsonValue.NULL, ValidateOptions.DEFAULTS));
  }

  @Test
  void aToolWithoutANumberIsTheLatestVersionOrTheNext() {
    String tool = "{'name':'t','inputSchema':{'maxItems':1}}";
    assertEquals(new Registration("t", 1, 1, CREATED, null), add(tool));
    assertEquals(new Registration("t", 1, 1, UNCHANGED, null), add(tool));
    assertEquals(2, add(tool.replace('1', '2')).version());
    conflict("cannot follow t@2", () -> add(tool));
    patch("t", 2, true, null);
    assertEquals(new Registration("t", 2, 1, UNCHANGED, null), add(tool.replace('1', '2')));
    assertEquals(new Registration("t", 1, 1, UNCHANGED, null), add(tool));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{'name':'t','inputSchema':%s}", "{'function':{'name':'t','parameters':%s}}"})
  void aToolKeepsTheMembersThatItDoesNotState(String form) {
    String one = "{'type':'object','properties':{'user':{'type':'string'},'a':{'maximum':1}}}";
    String two = one.replace("'a'", "'b'");
    add(form.formatted(one));
    String own =
        "'hostFilled':['/user'],'formats':'annotate','breaking':{'reason':'Renamed.'},"
            + "'migration':[{'op':'move','from':'/a','path':'/b'}],'name'";
    put("t", 2, form.replace("'name'", own).formatted(two));
    Contract second = latest("t");
    assertEquals(new Registration("t", 2, 1, UNCHANGED, null), add(form.formatted(two)));
    String reworded = form.formatted(two.replace("{'max", "{'title':'B','max"));
    assertEquals(new Registration("t", 2, 2, REVISED, null), add(reworded));
    assertEquals(second.migration(), latest("t").migration());

    String wider = form.formatted(two.replace('1', '2'));
    assertEquals(CREATED, add(wider).outcome());
    assertEquals(List.of("/user"), latest("t").hostFilled());
    assertFalse(latest("t").assertFormats());
    assertNull(latest("t").migration());
    assertEquals(new Registration("t", 3, 1, UNCHANGED, null), add(wider));
    conflict("cannot follow t@3", () -> add(form.formatted(two)));
    conflict(
        "hostFilled of t@3",
        () -> add(form.formatted("{'type':'object','additionalProperties':false}")));
    add(wider.replace("'name'", "'hostFilled':[],'breaking':{'reason':'Open.'},'name'"));
    assertEquals(List.of(), latest("t").hostFilled());
  }

  private Contract latest(String name) {
    return registry.catalog().contract(entry(name)).contract();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'$ref':'money'},'resources':{'money.json':{'$id':'https://example.org/money',",
        "'$ref':'money'},'resources':{'':{'$id':'https://example.org/money',",
        "'$ref':'money'},'resources':{'money.json':{'id':'https://example.org/money',",
        "'type':'null'},'resources':{'https://example.org/money':{"
      })
  void whatAnIdRefersToIsRegisteredWithIt(String rest) {
    String order =
        "{'schema':{'$id':'https://example.org/order','$defs':{'sum':{'$ref':'money'}},"
            + rest
            + "'type':'integer'}}}";
    put("order", 1, order);
    conflict(
        "order@1", () -> put("taker", 1, "{'$id':'https://example.org/money','type':'string'}"));
    conflict(
        "order@1",
        () -> put("taker", 1, order.replace("/order", "/other").replace("integer", "string")));
    String sum = "{'$ref':'https://example.org/order#/$defs/sum'}";
    assertTrue(accepts(sum, "1"));
    assertFalse(accepts(sum, "'a'"));
  }

  @Test
  void dataThatAWithdrawalStrandsIsReported() {
    String adding = "{'type':'object','properties':{'a':{},'n':{'type':'%s'}}}";
    put("a", 1, "{'type':'object','properties':{'a':{}}}");
    put("a", 2, adding.formatted("string"));
    patch("a", 2, true, null);
    Review review = put("a", 3, adding.formatted("integer")).review();
    assertTrue(review.detail().contains("withdrawn version 2 cannot reach"), review.detail());
    assertEquals("/n", review.stranded().rejection().errors().get(0).pointer());
    patch("a", 3, true, null);
    review = put("a", 4, "{'type':'object','properties':{'a':{},'m':{}}}").review();
    assertFalse(review.detail().contains("withdrawn"), review.detail());
  }

  @Test
  void aDraftFollowsWhatItWouldOnceRegistered() {
    put("a", 1, NUMBER);
    put("a", 2, NUMBER);
    assertEquals(2, draftFollows(3));
    patch("a", 2, true, null);
    assertEquals(1, draftFollows(3));
    assertEquals(3, draftFollows(4));
    patch("a", 1, true, null);
    assertEquals(2, draftFollows(3));
  }

  private int draftFollows(int version) {
    JsonValue draft = ENGINE.parse(bytes("{'name':'a','schema':true,'version':" + version + "}"));
    return Release.of(ENGINE.admit(draft))
        .draftAmong(registry.catalog().releases(Reference.parse("a@1")))
        .follows();
  }

  @Test
  void onlyAPatchWithdraws() {
    String fetched = "{'name':'a','schema':true,'registration':{},'withdrawn':%s}";
    conflict("PATCH", () -> put("a", 1, fetched.formatted(true)));
    put("a", 1, fetched.formatted(false));
    conflict("PATCH", () -> put("a", 1, fetched.formatted(true)));
    conflict("PATCH", () -> add(fetched.formatted(true)));
    patch("a", 1, true, null);
    assertEquals(UNCHANGED, put("a", 1, fetched.formatted(true)).outcome());
    conflict("PATCH", () -> put("a", 1, fetched.formatted(false)));
  }

  @Test
  void anIdIsTrustedAndNeverTakenOver() {
    String reference = "{'$ref':'https://example.org/amount'}";
    refused(Code.UNRESOLVED_REFERENCE, "registry", () -> accepts(reference, "1"));
    put("amount", 1, AMOUNT);
    assertTrue(accepts(reference, "1"));
    assertFalse(accepts(reference, "-1"));
    String other = AMOUNT.replace(":0", ":-5");
    for (String taker :
        List.of(
            other,
            "{'schema':{'$defs':{'unused':" + other + "}}}",
            "{'schema':true,'outputSchema':" + other + "}",
            "{'schema':{'$ref':'a.json'},'resources':{'a.json':" + other + "}}",
            "{'$id':'https://example.org/outer','items':{'$id':'amount'}}",
            "{'schema':" + reference + ",'resources':{'https://example.org/amount':true}}",
            AMOUNT.replace(
                "{", "{'$schema':'http://json-schema.org/draft-07/schema#','multipleOf':2,"))) {
      conflict("amount@1", () -> put("taker", 1, taker));
    }
    conflict("amount@1", () -> put("amount", 2, other));
    assertEquals(CREATED, put("copy", 1, AMOUNT.replace("{", "{'title':'Copy',")).outcome());
    patch("amount", 1, true, null);
    assertFalse(accepts(reference, "-1"));
  }

  @Test
  void aTrustedSchemaMeansWhatItDidInItsOwnContract() {
    put(
        "old",
        1,
        """
        {'dialect':'4','resources':{'https://example.org/v4/text':{'type':'string'}},
         'schema':{'id':'https://example.org/v4/root','items':{'$ref':'text'},
                   'definitions':{'n':{'id':'sub/n','maximum':3,'exclusiveMaximum':true}}}}""");
    String modern = "{'$schema':'https://json-schema.org/draft/2020-12/schema','allOf':[%s]}";
    String both =
        modern.formatted(
            "{'$ref':'https://example.org/v4/sub/n'},{'$ref':'https://example.org/v4/root'},{'$ref':'https://example.org/v4/sub/n'}");
    assertTrue(accepts(both, "2"));
    assertTrue(accepts(both, "['a']"));
    assertFalse(accepts(both, "3"));
    assertFalse(accepts(both, "[1]"));
  }

  @Test
  void aDryRunLeavesNothingEvenInTheEnginesCache() {
    String user = "{'name':'user','schema':{'$ref':'https://example.org/amount'}}";
    Registration tried =
        registry.write(
            "author",
            true,
            registrar -> {
              registrar.put("amount", 1, bytes(AMOUNT));
              return registrar.put("user", 1, bytes(user));
            });
    assertEquals(CREATED, tried.outcome());
    assertEquals(List.of(), registry.catalog().page("", 9));
    refused(Code.UNRESOLVED_REFERENCE, "", () -> accepts(user, "1"));
    put("amount", 1, AMOUNT.replace(":0", ":5"));
    assertFalse(accepts(user, "1"));
  }

  /** Runs a write, and has a rival write on another thread after each of its first reviews. */
  private <T> T overtaken(int times, boolean dryRun, Runnable rival, Function<Registrar, T> work) {
    return registry.write(
        "author",
        dryRun,
        registrar -> {
          try {
            return work.apply(registrar);
          } finally {
            if (++reviews <= times) {
              CompletableFuture.runAsync(rival).orTimeout(30, TimeUnit.SECONDS).join();
            }
          }
        });
  }

  @Test
  void aReviewHoldsNoLockAndOutlastsAnUnrelatedWrite() {
    Registration done =
        overtaken(1, false, () -> put("b", 1, AMOUNT), each -> each.put("a", 1, bytes(NUMBER)));
    assertEquals(CREATED, done.outcome());
    assertEquals(1, reviews);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aWriteIsJudgedByTheStateThatItEndsIn(boolean dryRun) {
    put("a", 1, NUMBER);
    put("a", 2, "{'schema':{'type':'number','maximum':5},'breaking':{'reason':'Lower.'}}");
    byte[] seven = bytes(NUMBER.replace('9', '7'));
    conflict(
        "cannot follow a@1",
        () -> overtaken(1, dryRun, () -> patch("a", 2, true, null), to -> to.put("a", 3, seven)));
    reviews = 0;
    byte[] taker = bytes(AMOUNT.replace(":0", ":5"));
    conflict(
        "amount@1",
        () -> overtaken(1, dryRun, () -> put("amount", 1, AMOUNT), to -> to.put("b", 1, taker)));
    reviews = 0;
    Registration refusedAtFirst =
        overtaken(1, dryRun, () -> put("a", 3, NUMBER), to -> to.put("a", 4, bytes(NUMBER)));
    assertEquals(CREATED, refusedAtFirst.outcome());
    assertEquals(dryRun ? 3 : 4, entry("a").version());
  }

  @Test
  void aListSeesItsOwnEarlierItems() {
    String tool = "{'name':'t','version':%d,'schema':{'maximum':%d}}";
    Function<Registrar, List<Registration.Outcome>> list =
        registrar ->
            Stream.of(tool.formatted(1, 1), tool.formatted(2, 2), tool.formatted(2, 2))
                .map(each -> registrar.add(ENGINE.parse(bytes(each))).outcome())
                .toList();
    assertEquals(List.of(CREATED, CREATED, UNCHANGED), registry.write("author", true, list));
    assertEquals(
        List.of(UNCHANGED, CREATED, UNCHANGED),
        overtaken(1, false, () -> add(tool.formatted(1, 1)), list));
  }

  @Test
  void aWriteThatIsAlwaysOvertakenGivesUp() {
    put("a", 1, NUMBER);
    Runnable rival = () -> patch("a", 1, null, LocalDate.ofEpochDay(30_000 + reviews));
    assertThrows(
        Unavailable.class,
        () -> overtaken(1000, false, rival, each -> each.put("a", 2, bytes(NUMBER))));
    assertTrue(reviews <= Registry.MOST_ATTEMPTS);
    assertEquals(1, entry("a").version());
  }

  @Test
  void namesArePagedInOneOrder() {
    Stream.of("b", "é", "a_b", "B", "ab", "a").forEach(name -> put(name, 1, NUMBER));
    put("a", 2, NUMBER);
    assertEquals(
        List.of("B", "a", "a_b"),
        registry.catalog().page("", 3).stream().map(History::name).toList());
    assertEquals(
        List.of("ab", "b", "é"),
        registry.catalog().page("a_b", 9).stream().map(History::name).toList());
  }

  @Test
  void anExportRestoresEverythingAndMergesWithItsOwnPast() throws Exception {
    put("amount", 4, AMOUNT);
    put("Amount", 1, "{ 'schema': {'$ref':'https://example.org/amount'} }");
    Map<String, String> early = export(registry);
    put("amount", 4, AMOUNT.replace("{", "{'title':'Reworded',"));
    put("amount", 5, "{'schema':false,'breaking':{'reason':'None.'}}");
    patch("amount", 5, true, LocalDate.of(2030, 1, 31));
    Map<String, String> late = export(registry);

    Registry copy = another();
    assertEquals(new Imported(2, 2, 1), copy.restore(zip(early, ""), false));
    assertEquals(new Imported(1, 3, 0), copy.restore(zip(late, "backup/"), false));
    assertEquals(new Imported(0, 0, 0), copy.restore(zip(early, ""), false));
    assertEquals(late, export(copy));
    assertEquals(
        registry.catalog().history("amount").entries(5),
        copy.catalog().history("amount").entries(5));
    Catalog catalog = copy.catalog();
    assertInstanceOf(
        Verdict.Rejected.class,
        catalog
            .contract(catalog.entry(Reference.parse("Amount")))
            .validate(bytes("-1"), ValidateOptions.DEFAULTS));
  }

  @Test
  void anImportIsAllOrNothing() throws Exception {
    put("a", 1, NUMBER);
    put("z", 1, AMOUNT);
    Map<String, String> files = export(registry);
    registry = another();
    String last = "contracts/z/version-1/revision-1.json";
    String index = files.get("index.ndjson");
    Map<String, Consumer<Map<String, String>>> faults =
        Map.of(
            "is missing", each -> each.remove(last),
            "has changed", each -> each.put(last, "{}"),
            "would be lost", each -> each.put("contracts/new.json", "{}"),
            "whole ZIP", each -> each.remove("index.ndjson"),
            "as many lines", each -> each.put("index.ndjson", index.replaceFirst("\n.*", "")),
            "later release",
                each -> each.put("index.ndjson", index.replace("\"format\":1", "\"format\":2")),
            "does not continue",
                each -> each.put("index.ndjson", index.replace("\"entry\":1", "\"entry\":2")),
            "\"at\" is missing",
                each -> each.put("index.ndjson", index.replace("\"at\":\"", "\"at\":\"x")));
    faults.forEach(
        (words, fault) -> {
          Map<String, String> faulty = new TreeMap<>(files);
          fault.accept(faulty);
          refused(Code.INVALID_REQUEST, words, () -> registry.restore(zip(faulty, ""), false));
        });
    assertEquals(new Imported(2, 2, 1), registry.restore(zip(files, ""), true));
    put("z", 1, NUMBER);
    conflict("z@1", () -> registry.restore(zip(files, ""), false));
    assertEquals(List.of("z"), registry.catalog().page("", 9).stream().map(History::name).toList());
  }

  @Test
  void membersBesideABareSchemaAreRegistered() {
    String bare = "{'name':'day','formats':'annotate','type':'string','format':'date'}";
    assertEquals(Registration.Outcome.CREATED, add(bare).outcome());
    assertEquals(Registration.Outcome.UNCHANGED, put("day", 1, bare).outcome());
    put("day", 2, bare);
    for (var release : registry.catalog().releases(Reference.parse("day"))) {
      assertFalse(release.contract().contract().assertFormats());
    }
    refused(Code.INVALID_REQUEST, "not the one in the path", () -> put("other", 1, bare));
  }

  /** These files were exported by the first release, and stay as they are. */
  @Test
  void anExportOfTheFirstFormatStillOpens() throws IOException {
    Path folder = Path.of("src/test/resources/export-format-1");
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(folder.relativize(file).toString().replace('\\', '/'), Files.readString(file));
      }
    }
    registry.restore(zip(files, ""), false);
    Verdict verdict =
        registry
            .engine()
            .migrations(
                registry.catalog().releases(Reference.parse("settings")), MigrateOptions.DEFAULTS)
            .migrate(ENGINE.parse(bytes("{'schema_version':1,'timeout':2500}")));
    assertEquals(
        ENGINE.parse(bytes("{'schema_version':2,'timeout_seconds':2.5}")),
        ((Verdict.Migrated) verdict).instance());
  }

  static Map<String, String> export(Registry registry) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    registry.export(out);
    return unzip(new ByteArrayInputStream(out.toByteArray()));
  }

  static Map<String, String> unzip(InputStream export) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (ZipInputStream zip = new ZipInputStream(export)) {
      for (ZipEntry file = zip.getNextEntry(); file != null; file = zip.getNextEntry()) {
        files.put(file.getName(), new String(zip.readAllBytes(), UTF_8));
      }
    }
    return files;
  }

  static Supplier<InputStream> zip(Map<String, String> files, String folder) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(folder + file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return () -> new ByteArrayInputStream(out.toByteArray());
  }
}

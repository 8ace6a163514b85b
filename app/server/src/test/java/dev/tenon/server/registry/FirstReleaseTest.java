package dev.tenon.server.registry;

import static dev.tenon.registration.Registration.Outcome.UNCHANGED;
import static dev.tenon.server.registry.RegistryTest.ENGINE;
import static dev.tenon.server.registry.RegistryTest.bytes;
import static dev.tenon.server.registry.RegistryTest.conflict;
import static dev.tenon.server.registry.RegistryTest.export;
import static dev.tenon.server.registry.RegistryTest.refused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.Review;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.registration.Entry;
import dev.tenon.registration.History;
import dev.tenon.registration.Reference;
import dev.tenon.registration.Registration;
import dev.tenon.server.store.Database;
import dev.tenon.server.store.FirstReleaseFiles;
import dev.tenon.server.store.ScratchPostgres;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What the first release stored opens whole. Today's gate would refuse the second versions of
 * misspelt, vanished, output and collapsed, and admission those in {@link #UNREADABLE}.
 */
class FirstReleaseTest {
  private static final Set<String> UNREADABLE = Set.of("code@2", "pattern@2", "weather@1");
  private static final String WEATHER =
      "{'type':'function','function':{'name':'weather','parameters':{'city':{'type':'string'}}}}";

  @TempDir Path folder;
  private Registry registry;

  @BeforeEach
  void open() throws IOException {
    registry = new Registry(Database.embedded(FirstReleaseFiles.unpack("stopped", folder)), ENGINE);
  }

  @AfterEach
  void close() {
    registry.close();
  }

  private static void assertWhole(Registry opened) throws IOException {
    Map<String, String> files = RegistryTest.unzip(FirstReleaseFiles.open("export.zip"));
    assertEquals(files, export(opened));
    assertEquals(new Imported(0, 0, 0), opened.restore(RegistryTest.zip(files, ""), false));
    Catalog catalog = opened.catalog();
    for (History history : catalog.page("", 100)) {
      for (Entry each : history.versions()) {
        assertEquals(each.version(), catalog.document(each).getInt("version"));
        if (!UNREADABLE.contains(each.reference())) {
          assertEquals(each.name(), catalog.contract(each).contract().name());
        }
        Registration again =
            opened.write(
                "author", false, to -> to.put(each.name(), each.version(), catalog.text(each)));
        assertEquals(UNCHANGED, again.outcome(), each.reference());
      }
    }
  }

  private static void assertImportsWhole(Database empty) throws IOException {
    try (Registry other = new Registry(empty, ENGINE)) {
      assertEquals(
          new Imported(19, 22, 2),
          other.restore(() -> FirstReleaseFiles.open("export.zip"), false));
      assertWhole(other);
    }
  }

  @Test
  void itsEmbeddedDatabaseOpensAndItsExportImports() throws IOException {
    assertWhole(registry);
    assertImportsWhole(Database.embedded(folder.resolve("empty")));
  }

  @Test
  @ScratchPostgres.Required
  void itsPostgresDatabaseOpensAndItsExportImports() throws IOException {
    String statements;
    try (InputStream dump = FirstReleaseFiles.open("postgresql.sql")) {
      // Without psql's commands and the session's settings, and into the test's own schema.
      statements =
          new String(dump.readAllBytes(), UTF_8)
              .lines()
              .filter(line -> !line.matches("(\\\\|--|SET |SELECT ).*"))
              .map(line -> line.replace(" public.", " "))
              .collect(joining("\n"));
    }
    try (Registry other =
        new Registry(Database.postgres(ScratchPostgres.schemaWith(statements)), ENGINE)) {
      assertWhole(other);
    }
    assertImportsWhole(Database.postgres(ScratchPostgres.schemaWith("")));
  }

  @Test
  void rulesAndSharedIdsStillJudge() {
    assertInstanceOf(Verdict.Accepted.class, validate("order", "{'total':2,'discount':1}"));
    assertRejected(Code.BUSINESS_RULE, validate("order", "{'total':1,'discount':2}"));
    assertRejected(Code.SCHEMA_VALIDATION, validate("order", "{'total':-1}"));
    assertInstanceOf(Verdict.Accepted.class, validate("größe", "'小'"));
  }

  @Test
  void whatTheGateWouldNowRefuseTakesAPatchAndASuccessor() {
    Catalog catalog = registry.catalog();
    for (String name : List.of("misspelt", "vanished", "output", "collapsed")) {
      Entry first = catalog.entry(Reference.parse(name + "@1"));
      Entry second = catalog.entry(Reference.parse(name + "@2"));
      Review today = ENGINE.review(catalog.contract(first), catalog.contract(second));
      assertEquals(Review.Decision.REFUSED, today.decision(), name);
      Entry patched =
          registry.write(
              "operator", false, to -> to.patch(name, 2, null, day -> LocalDate.of(2999, 1, 1)));
      assertEquals(LocalDate.of(2999, 1, 1), patched.readableUntil());
      String same =
          JsonValues.JSON
              .createObjectBuilder(catalog.document(second))
              .remove("version")
              .remove("migration")
              .build()
              .toString();
      assertEquals(Review.Decision.COMPATIBLE, put(name, 3, same).review().decision(), name);
    }
  }

  @Test
  void whatTheGateWouldNowRefuseStillMigrates() {
    assertMigrated("{'emial':'a'}", migrate("misspelt", 1, "{'mail':'a'}"));
    assertMigrated("{'id':1,'note':'a'}", migrate("vanished", 1, "{'id':1,'note':'a'}"));
    assertMigrated("{'id':1}", migrate("output", 1, "{'id':1}"));
    assertMigrated(
        "{'tags':[{'id':1}]}", migrate("collapsed", 1, "{'tags':[{'id':1,'label':''}]}"));
  }

  @Test
  void anUnreadableVersionIsNamedWithItsCause() {
    for (String reference : UNREADABLE) {
      refused(Code.INVALID_CONTRACT, reference + " is registered", () -> validate(reference, "{}"));
      refused(Code.INVALID_CONTRACT, reference, () -> migrate(reference, 1, "{}"));
    }
    refused(Code.INVALID_CONTRACT, "\\y", () -> validate("code", "{}"));
    refused(Code.INVALID_CONTRACT, "\"properties\" is missing", () -> validate("weather", "{}"));
  }

  @Test
  void dataLeavesAndPassesAnUnreadableVersion() {
    assertMigrated("{'schema_version':3,'c':1}", migrate("pattern", 1, "{'a':1}"));
    assertMigrated(
        "{'schema_version':3,'c':1,'code':'y'}", migrate("pattern", 2, "{'b':1,'code':'y'}"));
    assertMigrated("{'schema_version':1,'a':1}", migrate("pattern@1", 3, "{'c':1}"));
    assertRejected(Code.SCHEMA_VALIDATION, migrate("pattern", 2, "{'b':'one'}"));
    assertRejected(Code.BUSINESS_RULE, migrate("pattern", 2, "{'b':13}"));
    registry.write("operator", false, to -> to.patch("pattern", 2, null, day -> LocalDate.EPOCH));
    assertRejected(Code.VERSION_RETIRED, migrate("pattern", 2, "{'b':1}"));
  }

  @Test
  void anUnreadableTextIsTakenOnlyWhereItIsRegistered() {
    assertEquals(new Registration("weather", 1, 1, UNCHANGED, null), add(WEATHER));
    assertEquals(UNCHANGED, add(WEATHER.replace("'name'", "'version':1,'name'")).outcome());
    assertEquals(UNCHANGED, put("code", 2, document("code@2")).outcome());
    for (String other :
        List.of(
            WEATHER.replace("city", "town"),
            WEATHER.replace("weather", "climate"),
            WEATHER.replace("'name'", "'version':2,'name'"),
            WEATHER.replace("'name'", "'readableUntil':'2030-01-01','name'"))) {
      refused(Code.INVALID_CONTRACT, "is missing", () -> add(other));
      refused(Code.INVALID_CONTRACT, "is missing", () -> put("weather", 1, other));
    }
    refused(Code.INVALID_CONTRACT, "is missing", () -> put("weather", 2, WEATHER));
  }

  @Test
  void aCorrectedVersionFollowsWithAReason() {
    String corrected =
        "{'function':{'name':'weather','parameters':{'type':'object','properties':{'city':{'type':'string'}}}}}";
    conflict("as version 2", () -> put("weather", 1, corrected));
    conflict("breaking.reason", () -> add(corrected));
    Registration next = add(corrected.replace("'name'", "'breaking':{'reason':'Mended.'},'name'"));
    assertEquals(Review.Decision.ACCEPTED_BREAK, next.review().decision());
    assertEquals(new Registration("weather", 2, 1, UNCHANGED, null), add(corrected));
    assertMigrated("{'city':'Köln'}", migrate("weather", 1, "{'city':'Köln'}"));
    assertRejected(Code.SCHEMA_VALIDATION, migrate("weather", 1, "{'city':1}"));
  }

  @Test
  void aWithdrawalLetsTheGateCompareAgain() {
    String next = "{'schema':{'type':'object','properties':{'code':{'type':'string'}}}}";
    conflict("nothing can be compared", () -> put("code", 3, next));
    registry.write("operator", false, to -> to.patch("code", 2, true, day -> day));
    assertEquals(Review.Decision.COMPATIBLE, put("code", 3, next).review().decision());
    assertMigrated("{'code':'y'}", migrate("code", 2, "{'code':'y'}"));
  }

  private Registration put(String name, int version, String contract) {
    return registry.write("author", false, to -> to.put(name, version, bytes(contract)));
  }

  private Registration add(String tool) {
    return registry.write("author", false, to -> to.add(ENGINE.parse(bytes(tool))));
  }

  private String document(String reference) {
    Catalog catalog = registry.catalog();
    return catalog.document(catalog.entry(Reference.parse(reference))).toString();
  }

  private Verdict validate(String reference, String instance) {
    Catalog catalog = registry.catalog();
    return catalog
        .contract(catalog.entry(Reference.parse(reference)))
        .validate(bytes(instance), ValidateOptions.DEFAULTS);
  }

  private Verdict migrate(String target, int from, String instance) {
    return registry
        .engine()
        .migrations(
            registry.catalog().releases(Reference.parse(target)),
            new MigrateOptions(from, false, false))
        .migrate(ENGINE.parse(bytes(instance)));
  }

  private static void assertMigrated(String expected, Verdict verdict) {
    assertEquals(
        ENGINE.parse(bytes(expected)),
        assertInstanceOf(Verdict.Migrated.class, verdict, verdict.toString()).instance());
  }

  private static void assertRejected(Code code, Verdict verdict) {
    assertEquals(code, assertInstanceOf(Verdict.Rejected.class, verdict).errors().get(0).code());
  }
}

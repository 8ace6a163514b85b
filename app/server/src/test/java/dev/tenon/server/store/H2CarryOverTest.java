package dev.tenon.server.store;

import static dev.tenon.server.store.FirstReleaseFiles.unpack;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.registration.Claim;
import dev.tenon.registration.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(1800)
class H2CarryOverTest {
  /** How many contracts named "late" were acknowledged before the first release was killed. */
  private static final int LATE = 9;

  @TempDir Path root;

  /** Opens the folder, and gives all that it holds. */
  private static List<String> rows(Path folder) {
    try (Database database = Database.embedded(folder)) {
      return database.read(H2CarryOverTest::rows);
    }
  }

  private static List<String> rows(Tables tables) {
    List<String> rows = new ArrayList<>();
    tables.entries().forEach(each -> rows.add(each + " " + Arrays.hashCode(tables.text(each))));
    for (Claim each : tables.claims()) {
      rows.add(each + " " + Arrays.hashCode(tables.schema(each.uri()).orElseThrow()));
    }
    return rows.stream().sorted().toList();
  }

  private static long late(List<String> rows) {
    return rows.stream().filter(row -> row.contains("name=late")).count();
  }

  /** Opens the H2 file as the first release does. */
  private static Handle h2(Path folder) {
    return Jdbi.open("jdbc:h2:file:" + folder.resolve("registry") + ";TRACE_LEVEL_FILE=0");
  }

  private static List<String> addInH2(Path folder, String name) {
    try (Handle handle = h2(folder)) {
      Tables tables = new Tables(handle);
      tables.add(Entry.first(name, 1, 0, null, "author"), new byte[] {1});
      return rows(tables);
    }
  }

  @Test
  void writesThatH2NoLongerShowsAreBroughtBack() throws IOException {
    try (Handle handle = h2(unpack("killed", root.resolve("old")))) {
      assertEquals(LATE - 1, late(rows(new Tables(handle))));
    }
    Path folder = unpack("killed", root.resolve("new"));
    byte[] before = Files.readAllBytes(folder.resolve(DataFolder.H2_FILE));
    assertEquals(LATE, late(rows(folder)));
    assertArrayEquals(before, Files.readAllBytes(folder.resolve(DataFolder.H2_FILE)));
  }

  @Test
  void whatWasWrittenAfterSuchALossIsKept() throws IOException {
    List<String> shown = addInH2(unpack("killed", root), "after");
    // Although H2 was closed in good order, it would now open a state from before the late writes.
    assertEquals(shown, rows(root));
  }

  @Test
  void aFileWithoutTablesIsAnEmptyRegistry() {
    h2(root).close();
    assertEquals(List.of(), rows(root));
  }

  @Test
  void aServerOfTheFirstReleaseKeepsItsFolder() throws IOException {
    try (Handle unused = h2(unpack("stopped", root))) {
      EmbeddedDatabaseTest.assertLocked(root);
    }
    assertFalse(Files.exists(root.resolve(DataFolder.DATABASE)));
  }

  @Test
  void noWriteOnEitherSideOfARollbackIsDropped() throws IOException {
    rows(unpack("stopped", root));
    List<String> shown = addInH2(root, "after a rollback");
    assertEquals(shown, rows(root));
    try (Database database = Database.embedded(root)) {
      NumberedWrites.write(database, 0);
    }
    // This changes the file, but not its rows.
    try (Handle handle = h2(root)) {
      new Tables(handle).beginWrite();
    }
    assertEquals(shown.size() + 2, rows(root).size());
    addInH2(root, "after another");
    String message = assertThrows(IllegalStateException.class, () -> rows(root)).getMessage();
    assertTrue(message.contains("each have writes that the other lacks"), message);
  }

  @Test
  void aFailureAmongTheLastRowsLeavesNone() throws IOException {
    rows(root);
    try (Handle sqlite = Jdbi.open("jdbc:sqlite:" + root.resolve(DataFolder.DATABASE))) {
      sqlite.execute(
          "CREATE TRIGGER fail BEFORE INSERT ON tenon_ids BEGIN SELECT RAISE(FAIL, 'no'); END");
      unpack("stopped", root);
      assertThrows(IllegalStateException.class, () -> rows(root));
      assertEquals(List.of(), rows(new Tables(sqlite)));
      sqlite.execute("DROP TRIGGER fail");
    }
    assertEquals(rows(unpack("stopped", root.resolve("undisturbed"))), rows(root));
  }

  /** Each kill comes soon after one of the files that mark the stages of a first start appears. */
  @Test
  void aKillDuringTheFirstStartIsHarmless() throws Exception {
    List<String> whole = rows(unpack("killed", root.resolve("undisturbed")));
    List<String> stages =
        List.of(DataFolder.DATABASE, "carry-over-plain.mv.db", "carry-over-scanned.mv.db");
    Random random = new Random(CrashTest.SEED);
    for (int kill = 0; kill < (CrashTest.LONG ? 45 : 3); kill++) {
      Path folder = unpack("killed", root.resolve("folder" + kill));
      try (WriterProcess writer = new WriterProcess(folder)) {
        Path sign = folder.resolve(stages.get(kill % stages.size()));
        Instant deadline = Instant.now().plusSeconds(60);
        while (!Files.exists(sign) && writer.isAlive() && Instant.now().isBefore(deadline)) {
          Thread.sleep(1);
        }
        Thread.sleep(random.nextInt(1 << random.nextInt(12)));
      }
      assertEquals(whole, rows(folder), "kill " + kill);
      assertEquals(
          Set.of(DataFolder.DATABASE, DataFolder.H2_FILE, "registry.lock"),
          Set.of(folder.toFile().list()));
    }
  }
}

package dev.tenon.server.store;

import static dev.tenon.server.store.NumberedWrites.STORED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tenon.registration.Entry;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class EmbeddedDatabaseTest {
  private static final Path PRLIMIT = Path.of("/usr/bin/prlimit");

  @TempDir Path root;

  @Test
  void aFolderHasOneServerAtATime() throws Exception {
    Path folder = root.resolve("data");
    try (WriterProcess other = new WriterProcess(folder)) {
      assertEquals(STORED, other.write(0));
      assertLocked(folder);
    }
    try (Database database = Database.embedded(folder)) {
      assertLocked(folder);
      assertEquals(1, NumberedWrites.count(database));
    }
  }

  static void assertLocked(Path folder) {
    String message =
        assertThrows(IllegalStateException.class, () -> Database.embedded(folder)).getMessage();
    assertTrue(message.contains("locked by another Tenon server"), message);
  }

  @Test
  void writesGoOnOnceThereIsRoomAgain() throws Exception {
    assumeTrue(Files.isExecutable(PRLIMIT), "it takes Linux's prlimit to limit a file's size");
    Path folder = root.resolve("data");
    int next = 0;
    try (WriterProcess writer = new WriterProcess(folder)) {
      assertEquals(STORED, writer.write(next++));
      for (int limit = 300_000; limit < 3_000_000; limit *= 3) {
        limitFiles(writer, Integer.toString(limit));
        // More refusals than there are connections.
        for (int refusals = 0; refusals < 12; ) {
          String answer = writer.write(next);
          if (answer.equals(STORED)) {
            next++;
          } else {
            assertTrue(answer.endsWith("once there is room; it holds " + next), answer);
            refusals++;
          }
        }
        limitFiles(writer, "unlimited");
        assertEquals(STORED, writer.write(next++));
      }
    }
    try (Database database = Database.embedded(folder)) {
      assertEquals(next, NumberedWrites.count(database));
    }
  }

  private static void limitFiles(WriterProcess writer, String bytes) throws Exception {
    ProcessBuilder prlimit =
        new ProcessBuilder(PRLIMIT.toString(), "--pid=" + writer.pid(), "--fsize=" + bytes + ":");
    assertEquals(0, prlimit.start().waitFor());
  }

  @Test
  void theFilesGrowOnlyWithWhatIsStored() {
    try (Database database = Database.embedded(root)) {
      database.write(
          false,
          tables -> {
            tables.add(Entry.first("undone", 1, 0, null, "author"), new byte[20 << 20]);
            return 0;
          });
      long stored = 0;
      for (int number = 0; number < 500; number++) {
        NumberedWrites.write(database, number);
        stored += NumberedWrites.text(number).length;
      }
      long size = Stream.of(root.toFile().listFiles()).mapToLong(File::length).sum();
      assertTrue(size < stored + (6 << 20), size + " bytes for " + stored);
    }
  }

  @Test
  void aFileThatIsNoDatabaseStopsTheStart() throws Exception {
    for (String name : new String[] {DataFolder.DATABASE, DataFolder.H2_FILE}) {
      Path folder = Files.createTempDirectory(root, "data");
      Files.writeString(folder.resolve(name), "Not a database. ".repeat(1000));
      String message =
          assertThrows(IllegalStateException.class, () -> Database.embedded(folder)).getMessage();
      assertTrue(message.contains("(TENON_DATA) cannot be opened"), message);
      Files.delete(folder.resolve(name));
      Database.embedded(folder).close();
    }
  }
}

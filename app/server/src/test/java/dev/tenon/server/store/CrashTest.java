package dev.tenon.server.store;

import static dev.tenon.server.store.NumberedWrites.STORED;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Kills writers of the embedded database, and looks for every write that they acknowledged. With
 * {@code -Dcrash.long} there are 300 kills, a third of them after a pause of over 45 seconds: a
 * storage engine may wait that long before it reuses the space in its file.
 */
class CrashTest {
  static final boolean LONG = Boolean.getBoolean("crash.long");
  static final long SEED = Long.getLong("crash.seed", 1);
  private static final int FOLDERS = LONG ? 25 : 2;
  private static final int KILLS_EACH = LONG ? 12 : 3;
  private static final int LONG_PAUSE_MILLIS = LONG ? 46_000 : 200;

  @Test
  @Timeout(3600)
  void noAcknowledgedWriteIsLost(@TempDir Path root) throws Exception {
    Random seeds = new Random(SEED);
    List<Callable<List<String>>> folders = new ArrayList<>();
    for (int index = 0; index < FOLDERS; index++) {
      Path folder = Files.createDirectory(root.resolve("folder" + index));
      Random random = new Random(seeds.nextLong());
      folders.add(() -> losses(folder, random));
    }
    ExecutorService threads = Executors.newCachedThreadPool();
    List<String> losses = new ArrayList<>();
    try {
      for (Future<List<String>> each : threads.invokeAll(folders)) {
        losses.addAll(each.get());
      }
    } finally {
      threads.shutdownNow();
    }
    System.out.printf("%d of %d crash points lost a write%n", losses.size(), FOLDERS * KILLS_EACH);
    assertEquals(List.of(), losses, "with seed " + SEED);
  }

  /** Each writer starts on what the kill before it left. */
  private static List<String> losses(Path folder, Random random) throws Exception {
    List<String> losses = new ArrayList<>();
    int held = 0;
    int offset = random.nextInt(3);
    for (int kill = 0; kill < KILLS_EACH; kill++) {
      int pause = random.nextInt(300) + ((kill + offset) % 3 == 0 ? LONG_PAUSE_MILLIS : 0);
      int acknowledged = writeAndKill(folder, held, pause, random);
      held = heldInACopy(folder);
      if (held < acknowledged) {
        losses.add(
            "%s, kill %d, pause %d ms: %d of %d are left"
                .formatted(folder.getFileName(), kill, pause, held, acknowledged));
      }
    }
    return losses;
  }

  /** Gives the number of writes that must be in the folder now. */
  private static int writeAndKill(Path folder, int held, int pause, Random random)
      throws Exception {
    try (WriterProcess writer = new WriterProcess(folder)) {
      int next = write(writer, held, 1 + random.nextInt(30));
      Thread.sleep(pause);
      next = write(writer, next, 1 + random.nextInt(25));
      if (random.nextInt(3) > 0) {
        // Two kills in three come while writes are under way.
        for (int number = next; number < next + 50; number++) {
          writer.send(number);
        }
      }
      LockSupport.parkNanos(random.nextInt(20_000_000));
      return next + writer.kill();
    }
  }

  private static int write(WriterProcess writer, int first, int count) throws IOException {
    for (int number = first; number < first + count; number++) {
      assertEquals(STORED, writer.write(number));
    }
    return first + count;
  }

  /** Opening the folder itself would tidy it, and spare the next writer its recovery. */
  private static int heldInACopy(Path folder) throws IOException {
    Path copy = Files.createTempDirectory(folder.getParent(), "copy");
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(file.getFileName()));
      }
    }
    try (Database database = Database.embedded(copy)) {
      return NumberedWrites.count(database);
    }
  }
}

package dev.tenon.server.store;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import org.h2.jdbcx.JdbcDataSource;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.SingleFileStore;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** An open scratch copy of the first release's H2 file. H2 changes any file that it recovers. */
final class H2Copy implements AutoCloseable {
  private interface Maker {
    void make(Path file) throws IOException;
  }

  private final Path file;
  private final Handle handle;

  private H2Copy(Path file, Handle handle) {
    this.file = file;
    this.handle = handle;
  }

  /** Opens the file as the first release would. */
  static H2Copy plain(FileChannel original, Path folder) throws IOException {
    return open(folder, "carry-over-plain", file -> copy(original, file));
  }

  /**
   * Opens the newest whole state that is anywhere in the file. H2 2.5.252 may open an older one, in
   * two ways. When it puts a commit into reused space, the file's header names the commit before,
   * and often nothing leads on from there. And after that crash it may go on listing the chunk that
   * was overwritten, and so distrust its own file even after a clean stop.
   */
  static H2Copy scanned(FileChannel original, Path folder) throws IOException {
    Path raw = folder.resolve("carry-over-raw.mv.db");
    try {
      copy(original, raw);
      return open(folder, "carry-over-scanned", file -> rewrite(raw, file));
    } finally {
      Files.deleteIfExists(raw);
    }
  }

  private static void copy(FileChannel original, Path file) throws IOException {
    Files.copy(
        Channels.newInputStream(original.position(0)), file, StandardCopyOption.REPLACE_EXISTING);
  }

  /** SQL has no way to ask for a scan, so what it finds goes into a new file without any past. */
  private static void rewrite(Path raw, Path file) {
    // H2 closes this store, and opens both files with its settings.
    SingleFileStore scanning = new SingleFileStore(new HashMap<>(Map.of("recoveryMode", 1)));
    scanning.open(raw.toString(), true, null);
    MVStore.compact(raw.toString(), file.toString(), false, scanning);
  }

  private static H2Copy open(Path folder, String name, Maker maker) throws IOException {
    Path file = folder.resolve(name + ".mv.db");
    try {
      Files.deleteIfExists(file);
      maker.make(file);
      JdbcDataSource source = new JdbcDataSource();
      source.setURL(
          "jdbc:h2:file:"
              + folder.resolve(name)
              + ";IFEXISTS=TRUE;DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0");
      return new H2Copy(file, Jdbi.open(source));
    } catch (IOException | RuntimeException e) {
      Files.deleteIfExists(file);
      throw e;
    }
  }

  /** False if the first release was killed before it had made its tables. */
  boolean hasTables() {
    return handle
        .select(
            "SELECT COUNT(*) = 2 FROM information_schema.tables WHERE table_name IN ('TENON_HISTORY', 'TENON_IDS')")
        .mapTo(Boolean.class)
        .one();
  }

  Tables tables() {
    return new Tables(handle);
  }

  @Override
  public void close() throws IOException {
    try {
      handle.close();
    } finally {
      Files.deleteIfExists(file);
    }
  }
}

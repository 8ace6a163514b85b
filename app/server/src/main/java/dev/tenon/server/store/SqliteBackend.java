package dev.tenon.server.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.SQLExceptionOverride;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;

/** SQLite, in a folder that this process has to itself. */
record SqliteBackend(DataFolder folder, TimeLimits limits) implements Backend {
  private static final String LIBRARY_FOLDER = "org.sqlite.tmpdir";

  /** The size to which the write-ahead log shrinks again after a large write. */
  private static final int LOG_BYTES = 4 << 20;

  @Override
  public HikariConfig connections() {
    loadLibrary(folder.path());
    SQLiteConfig sqlite = new SQLiteConfig();
    // Readers do not wait for the writer, and a commit returns only once it is on the disk.
    sqlite.setJournalMode(SQLiteConfig.JournalMode.WAL);
    sqlite.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    sqlite.enableFullSync(true);
    sqlite.setJournalSizeLimit(LOG_BYTES);
    sqlite.setBusyTimeout((int) limits.read().toMillis());
    HikariConfig config = new HikariConfig();
    config.setDriverClassName("org.sqlite.JDBC");
    config.setJdbcUrl("jdbc:sqlite:" + folder.database().toUri());
    config.setDataSourceProperties(sqlite.toProperties());
    // The last connection to close takes the log's index with it, and a new one needs free space.
    config.setMaxLifetime(0);
    config.setExceptionOverride(new EvictAfterFailure());
    return config;
  }

  /** The driver unpacks native code into the temporary folder, from which some hosts run none. */
  private static void loadLibrary(Path otherFolder) {
    try {
      SQLiteJDBCLoader.initialize();
    } catch (Exception first) {
      System.getProperties().putIfAbsent(LIBRARY_FOLDER, otherFolder.toString());
      try {
        SQLiteJDBCLoader.initialize();
      } catch (Exception e) {
        throw new IllegalStateException(
            "SQLite's native library cannot be loaded (%s). Name a folder from which code may run with -D%s, or use PostgreSQL with TENON_DATABASE_URL"
                .formatted(e.getMessage(), LIBRARY_FOLDER));
      }
    }
  }

  @Override
  public boolean isShared() {
    return false;
  }

  /** Its statements wait for no other process, and for no network. */
  @Override
  public void limitTransaction(Handle transaction, Duration limit) {}

  @Override
  public Optional<String> explain(SQLException failure) {
    return Optional.of(
        switch (SQLiteErrorCode.getErrorCode(failure.getErrorCode())) {
          case SQLITE_FULL -> "the registry's disk is full; try again once there is room";
          case SQLITE_IOERR ->
              "the registry's disk failed, or a quota on it is used up; try again once there is room";
          case SQLITE_BUSY -> "another program has locked the registry's database; try again";
          default -> "the registry's database failed; the server's log says why";
        });
  }

  @Override
  public void close() {
    folder.close();
  }

  /**
   * After a failure SQLite may have ended the transaction without the driver's knowing. That
   * connection would commit the next write's statements one by one, so it is not used again.
   */
  private static final class EvictAfterFailure implements SQLExceptionOverride {
    @java.lang.Override
    public SQLExceptionOverride.Override adjudicate(SQLException failure) {
      return SQLExceptionOverride.Override.MUST_EVICT;
    }
  }
}

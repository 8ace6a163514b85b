package dev.tenon.server.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.flywaydb.core.api.FlywayException;
import org.h2.api.ErrorCode;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;

/** The connections to the registry's database. Whatever goes wrong there is {@link Unavailable}. */
public final class Database implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Database.class.getName());
  private static final Pattern POSTGRES_URL =
      Pattern.compile(
          "jdbc:postgresql://(?:(?:[\\w.-]+|\\[[\\w:.]+])(?::[0-9]{1,5})?,?)++/[^/?]*(?:\\?.*)?");
  private static final Duration CONNECTION_WAIT = Duration.ofSeconds(3);
  private static final Duration WRITER_WAIT = Duration.ofSeconds(60);

  private final HikariDataSource pool;
  private final Jdbi jdbi;
  private final boolean shared;

  /** Writers queue here, where they hold none of the connections that readers need. */
  private final Lock writer = new ReentrantLock(true);

  /** While the database is down one call at a time tries it, so that no threads pile up. */
  private final Lock scout = new ReentrantLock();

  private volatile boolean down;
  private volatile boolean upgraded;

  private Database(HikariConfig config, boolean shared) {
    config.setPoolName("tenon");
    config.setConnectionTimeout(CONNECTION_WAIT.toMillis());
    config.setValidationTimeout(1000);
    config.setMinimumIdle(2);
    this.pool = new HikariDataSource(config);
    this.jdbi = Jdbi.create(pool);
    this.shared = shared;
  }

  /** Opens or makes the H2 database in a folder. Only one process at a time can. */
  public static Database embedded(Path folder) {
    if (folder.toString().contains(";")) {
      throw new IllegalArgumentException("TENON_DATA must not have a semicolon in it: " + folder);
    }
    HikariConfig config = new HikariConfig();
    config.setDriverClassName("org.h2.Driver");
    config.setJdbcUrl(
        "jdbc:h2:file:"
            + folder.toAbsolutePath().resolve("registry")
            + ";WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0");
    // H2 gives up its file when its last connection closes.
    config.setMaxLifetime(0);
    Database database;
    try {
      database = new Database(config, false);
    } catch (HikariPool.PoolInitializationException e) {
      boolean taken =
          e.getCause() instanceof SQLException cause
              && cause.getErrorCode() == ErrorCode.DATABASE_ALREADY_OPEN_1;
      throw new IllegalStateException(
          taken
              ? "the registry in "
                  + folder
                  + " is locked by another Tenon server. Stop that one, give this one its own"
                  + " TENON_DATA, or let both share PostgreSQL with TENON_DATABASE_URL"
              : "the registry in " + folder + " (TENON_DATA) cannot be opened: " + cause(e));
    }
    try {
      database.upgrade();
    } catch (FlywayException e) {
      database.close();
      throw new IllegalStateException(
          "the registry in " + folder + " cannot be brought up to date: " + cause(e));
    }
    return database;
  }

  /** Uses PostgreSQL, which need not be up yet. */
  public static Database postgres(String url) {
    // No message repeats the URL, which may hold a password.
    if (!POSTGRES_URL.matcher(url).matches()) {
      throw new IllegalArgumentException(
          "TENON_DATABASE_URL must look like jdbc:postgresql://host:5432/database?user=name&password=secret");
    }
    HikariConfig config = new HikariConfig();
    config.setDriverClassName("org.postgresql.Driver");
    config.setJdbcUrl(url);
    config.setInitializationFailTimeout(-1);
    config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
    // The URL's own settings outrank these.
    config.addDataSourceProperty("socketTimeout", Long.toString(WRITER_WAIT.toSeconds()));
    config.addDataSourceProperty("ApplicationName", "tenon");
    return new Database(config, true);
  }

  /** Whether other processes may write to it too. */
  public boolean isShared() {
    return shared;
  }

  public <T> T read(Function<Tables, T> work) {
    return use(handle -> work.apply(new Tables(handle)));
  }

  /** Reads the tables as they were at one moment. */
  public <T> T snapshot(Function<Tables, T> work) {
    return use(
        handle ->
            handle.inTransaction(
                TransactionIsolationLevel.SERIALIZABLE, same -> work.apply(new Tables(same))));
  }

  /**
   * Runs work alone among all servers' writers. It is stored wholly, and on disk, or not at all.
   *
   * @param keep false to undo the work at its end
   */
  public <T> T write(boolean keep, Function<Tables, T> work) {
    awaitTurn();
    try {
      return use(
          handle -> {
            T result =
                handle.inTransaction(
                    same -> {
                      Tables tables = new Tables(same);
                      tables.beginWrite();
                      T done = work.apply(tables);
                      if (!keep) {
                        same.rollback();
                      }
                      return done;
                    });
            if (keep && !shared) {
              // H2's commit reaches the operating system, but not yet the disk.
              handle.execute("CHECKPOINT SYNC");
            }
            return result;
          });
    } finally {
      writer.unlock();
    }
  }

  private void awaitTurn() {
    try {
      if (writer.tryLock(WRITER_WAIT.toSeconds(), TimeUnit.SECONDS)) {
        return;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw new Unavailable("the registry is busy with other writers; try again");
  }

  private <T> T use(Function<Handle, T> work) {
    try (Handle handle = connect()) {
      return work.apply(handle);
    } catch (JdbiException | FlywayException e) {
      if (!down) {
        LOG.warning("The registry's database failed: " + cause(e));
      }
      down = true;
      throw unavailable();
    }
  }

  private Handle connect() {
    if (!down) {
      upgrade();
      return jdbi.open();
    }
    if (!scout.tryLock()) {
      throw unavailable();
    }
    try {
      upgrade();
      Handle handle = jdbi.open();
      down = false;
      LOG.info("The registry's database answers again");
      return handle;
    } finally {
      scout.unlock();
    }
  }

  private void upgrade() {
    if (!upgraded) {
      Upgrades.apply(pool, shared);
      upgraded = true;
    }
  }

  private static Unavailable unavailable() {
    return new Unavailable(
        "the registry's database does not answer; contracts that are sent whole still work");
  }

  /** The driver's own words. Those of the layers above it quote the statement's values. */
  private static String cause(Throwable failure) {
    String words = failure.getClass().getName();
    for (Throwable each = failure; each != null; each = each.getCause()) {
      if (each instanceof SQLException || each instanceof FlywayException) {
        words = String.valueOf(each.getMessage());
      }
    }
    return words;
  }

  @Override
  public void close() {
    pool.close();
  }
}

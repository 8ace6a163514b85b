package dev.tenon.server.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;

/** The connections to the registry's database. Whatever goes wrong there is {@link Unavailable}. */
public final class Database implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Database.class.getName());

  private final Backend backend;
  private final TimeLimits limits;
  private final HikariDataSource pool;
  private final Jdbi jdbi;

  /** Writers queue here, where they hold none of the connections that readers need. */
  private final Lock writer = new ReentrantLock(true);

  /** While the database is down one call at a time tries it, so that no threads pile up. */
  private final Lock scout = new ReentrantLock();

  /** How many calls have found the database down. */
  private final AtomicInteger unanswered = new AtomicInteger();

  private volatile WaitListener waits = Supplier::get;
  private volatile boolean down;
  private volatile boolean upgraded;

  private Database(Backend backend, TimeLimits limits) {
    HikariConfig config = backend.connections();
    config.setPoolName("tenon");
    config.setConnectionTimeout(limits.connection().toMillis());
    config.setValidationTimeout(1000);
    config.setMinimumIdle(2);
    this.backend = backend;
    this.limits = limits;
    this.pool = new HikariDataSource(config);
    this.jdbi = Jdbi.create(pool);
  }

  /** Opens or makes the SQLite database in a folder. Only one process at a time can. */
  public static Database embedded(Path path) {
    try {
      return embedded(DataFolder.lock(path));
    } catch (IOException
        | JdbiException
        | FlywayException
        | HikariPool.PoolInitializationException e) {
      throw new IllegalStateException(
          "the registry in " + path + " (TENON_DATA) cannot be opened: " + cause(e));
    }
  }

  private static Database embedded(DataFolder folder) throws IOException {
    Runnable undo = folder::close;
    try {
      TimeLimits limits = TimeLimits.DEFAULTS;
      Database database = new Database(new SqliteBackend(folder, limits), limits);
      undo = database::close;
      database.upgrade();
      Optional<FileChannel> h2File = folder.h2File();
      if (h2File.isPresent()) {
        try (Handle handle = database.jdbi.open()) {
          new H2CarryOver(h2File.get(), folder.path(), handle).run();
        }
      }
      return database;
    } catch (IOException | RuntimeException e) {
      undo.run();
      throw e;
    }
  }

  /** Uses PostgreSQL, which need not be up yet. */
  public static Database postgres(String url) {
    return postgres(url, TimeLimits.DEFAULTS);
  }

  static Database postgres(String url, TimeLimits limits) {
    return new Database(new PostgresBackend(url, limits), limits);
  }

  public void setWaitListener(WaitListener listener) {
    waits = listener;
  }

  /** Whether other processes may write to it too. */
  public boolean isShared() {
    return backend.isShared();
  }

  public <T> T read(Function<Tables, T> work) {
    return waits.around(() -> use(handle -> work.apply(new Tables(handle))));
  }

  /** Reads the tables as they were at one moment. */
  public <T> T snapshot(Function<Tables, T> work) {
    return use(
        handle ->
            handle.inTransaction(
                TransactionIsolationLevel.SERIALIZABLE, same -> work.apply(limited(same))));
  }

  /**
   * Runs work alone among all servers' writers. It is stored wholly, and on disk, or not at all.
   *
   * @param keep false to undo the work at its end
   */
  public <T> T write(boolean keep, Function<Tables, T> work) {
    return waits.around(() -> writeInTurn(keep, work));
  }

  private <T> T writeInTurn(boolean keep, Function<Tables, T> work) {
    int unansweredBefore = unanswered.get();
    awaitTurn();
    try {
      if (down && unanswered.get() != unansweredBefore) {
        // Or each writer in the queue would wait out the time limits in its turn.
        throw unavailable();
      }
      return use(
          handle ->
              handle.inTransaction(
                  same -> {
                    Tables tables = limited(same);
                    tables.beginWrite();
                    T done = work.apply(tables);
                    if (!keep) {
                      same.rollback();
                    }
                    return done;
                  }));
    } finally {
      writer.unlock();
    }
  }

  private Tables limited(Handle transaction) {
    backend.limitTransaction(transaction, limits.transaction());
    return new Tables(transaction);
  }

  private void awaitTurn() {
    try {
      if (writer.tryLock(limits.transaction().toMillis(), TimeUnit.MILLISECONDS)) {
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
      Optional<String> explanation = driverFailure(e).flatMap(backend::explain);
      if (explanation.isPresent()) {
        throw new Unavailable(explanation.get());
      }
      down = true;
      unanswered.incrementAndGet();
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
      Upgrades.apply(pool, isShared());
      upgraded = true;
    }
  }

  private static Unavailable unavailable() {
    return new Unavailable(
        "the registry's database does not answer; contracts that are sent whole still work");
  }

  private static Optional<SQLException> driverFailure(Throwable failure) {
    SQLException deepest = null;
    for (Throwable each = failure; each != null; each = each.getCause()) {
      if (each instanceof SQLException sql) {
        deepest = sql;
      }
    }
    return Optional.ofNullable(deepest);
  }

  /** The driver's own words. Those of Jdbi, above it, quote the statement's values. */
  private static String cause(Exception failure) {
    return driverFailure(failure)
        .map(Throwable::getMessage)
        .orElse(
            failure instanceof JdbiException ? failure.getClass().getName() : failure.toString());
  }

  @Override
  public void close() {
    try (backend) {
      pool.close();
    }
  }
}

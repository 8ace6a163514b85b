package dev.tenon.server.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;
import org.jdbi.v3.core.statement.SqlLogger;
import org.jdbi.v3.core.statement.StatementContext;

/**
 * Breaks off the connection of a statement that takes too long. A socket's time limit is only for
 * reading, so a large text on its way to a database that hangs would wait for ever.
 */
final class StatementDeadline implements SqlLogger {
  private static final Logger LOG = Logger.getLogger(StatementDeadline.class.getName());

  private final Duration limit;
  private CompletableFuture<Boolean> inTime = new CompletableFuture<>();

  /** For one connection, whose statements come one after another. */
  StatementDeadline(Duration limit) {
    this.limit = limit;
  }

  @Override
  public void logBeforeExecution(StatementContext statement) {
    Connection connection = statement.getConnection();
    inTime = new CompletableFuture<>();
    CompletableFuture<Void> unused =
        inTime
            .completeOnTimeout(false, limit.toMillis(), TimeUnit.MILLISECONDS)
            .thenAccept(
                finished -> {
                  if (!finished) {
                    abort(connection);
                  }
                });
  }

  @Override
  public void logAfterExecution(StatementContext statement) {
    inTime.complete(true);
  }

  @Override
  public void logException(StatementContext statement, SQLException failure) {
    inTime.complete(true);
  }

  private static void abort(Connection connection) {
    try {
      // Closing a TLS socket may block, which the JVM's one timer thread must not.
      connection.abort(task -> new Thread(task, "tenon-abort").start());
    } catch (SQLException e) {
      LOG.warning("A connection to the registry's database could not be ended: " + e.getMessage());
    }
  }
}

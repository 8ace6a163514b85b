package dev.tenon.server.store;

import com.zaxxer.hikari.HikariConfig;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** What differs between the two kinds of database. */
sealed interface Backend extends AutoCloseable permits SqliteBackend, PostgresBackend {
  /** How to connect. */
  HikariConfig connections();

  /** Whether other processes may write to it too. */
  boolean isShared();

  /** Sets the time limit for each statement of a transaction that has just begun. */
  void limitTransaction(Handle transaction, Duration limit);

  /** What to tell the caller of a failure. Empty if it means that the database is down. */
  Optional<String> explain(SQLException failure);

  /** Called after the last connection has closed. */
  @Override
  void close();
}

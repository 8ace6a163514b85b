package dev.tenon.server.store;

import com.zaxxer.hikari.HikariConfig;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jdbi.v3.core.ConnectionException;
import org.jdbi.v3.core.Handle;

/**
 * PostgreSQL. It is told to cancel a slow statement itself, which frees its locks. If it does not
 * even do that, the connection is given up a moment later.
 */
record PostgresBackend(String url, TimeLimits limits) implements Backend {
  private static final Pattern URL =
      Pattern.compile(
          "jdbc:postgresql://(?:(?:[\\w.-]+|\\[[\\w:.]+])(?::[0-9]{1,5})?,?)++/[^/?]*(?:\\?.*)?");
  private static final Duration GRACE = Duration.ofSeconds(1);

  /** A server that hangs in the middle of a write must not keep the others from writing. */
  private static final Duration LONGEST_IDLE_TRANSACTION = Duration.ofSeconds(60);

  PostgresBackend {
    // No message repeats the URL, which may hold a password.
    if (!URL.matcher(url).matches()) {
      throw new IllegalArgumentException(
          "TENON_DATABASE_URL must look like jdbc:postgresql://host:5432/database?user=name&password=secret");
    }
  }

  @Override
  public HikariConfig connections() {
    HikariConfig config = new HikariConfig();
    config.setDriverClassName("org.postgresql.Driver");
    config.setJdbcUrl(url);
    config.setInitializationFailTimeout(-1);
    config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
    config.setConnectionInitSql("SET statement_timeout = " + limits.read().toMillis());
    // The URL's own settings outrank these.
    config.addDataSourceProperty("connectTimeout", seconds(limits.connection()));
    config.addDataSourceProperty("socketTimeout", seconds(limits.read().plus(GRACE)));
    config.addDataSourceProperty("ApplicationName", "tenon");
    return config;
  }

  @Override
  public boolean isShared() {
    return true;
  }

  @Override
  public void limitTransaction(Handle transaction, Duration limit) {
    // Still under the limit for reads, so that a database that hangs is noticed as soon.
    transaction.execute(
        "SET LOCAL statement_timeout = %s; SET LOCAL idle_in_transaction_session_timeout = %s"
            .formatted(limit.toMillis(), LONGEST_IDLE_TRANSACTION.toMillis()));
    Duration silence = limit.plus(GRACE);
    try {
      // The pool undoes this when it gets the connection back.
      transaction.getConnection().setNetworkTimeout(Runnable::run, (int) silence.toMillis());
    } catch (SQLException e) {
      throw new ConnectionException(e);
    }
    transaction.setSqlLogger(new StatementDeadline(silence));
  }

  @Override
  public Optional<String> explain(SQLException failure) {
    return switch (String.valueOf(failure.getSQLState())) {
      case "53100" ->
          Optional.of("the registry's database has a full disk; try again once there is room");
      case "55P03", "57014" -> Optional.of("the registry's database is busy; try again");
      default -> Optional.empty();
    };
  }

  @Override
  public void close() {}

  /** Without the URL. */
  @Override
  public String toString() {
    return "PostgreSQL";
  }

  private static String seconds(Duration time) {
    return Long.toString(time.toSeconds());
  }
}

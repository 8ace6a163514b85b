package com.example.orders;

import dev.tenon.spi.RuleContext;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Objects;
import java.util.function.Predicate;
import org.h2.jdbcx.JdbcDataSource;

/** The orders database, at the address that the host gives. */
final class Database {
  /** Ten milliseconds of the work budget, so that one contract cannot ask without end. */
  private static final long QUERY_STEPS = 1_000_000;

  private static final int TIMEOUT_SECONDS = 5;

  private Database() {}

  /** Whether the first column of any row passes the test. Data travels only as parameters. */
  static boolean anyRow(
      RuleContext context, Predicate<String> test, String sql, String... parameters) {
    context.spend(QUERY_STEPS);
    try (Connection connection = connect();
        PreparedStatement query = connection.prepareStatement(sql)) {
      query.setQueryTimeout(TIMEOUT_SECONDS);
      for (int index = 0; index < parameters.length; index++) {
        query.setString(index + 1, parameters[index]);
      }
      try (ResultSet rows = query.executeQuery()) {
        while (rows.next()) {
          if (test.test(rows.getString(1))) {
            return true;
          }
        }
        return false;
      }
    } catch (SQLException e) {
      // Tenon fails the request, and reports only this exception's class.
      throw new IllegalStateException("the orders database did not answer", e);
    }
  }

  /** Names the driver, since DriverManager does not look for one inside a plugin's jar. */
  private static Connection connect() throws SQLException {
    String url = System.getProperty("orders.jdbc.url", System.getenv("ORDERS_JDBC_URL"));
    JdbcDataSource source = new JdbcDataSource();
    source.setURL(Objects.requireNonNull(url, "ORDERS_JDBC_URL is not set"));
    return source.getConnection();
  }
}

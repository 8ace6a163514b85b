package dev.tenon.server.registry;

import dev.tenon.server.store.Database;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@EnabledIfEnvironmentVariable(
    named = "TENON_TEST_DATABASE_URL",
    matches = ".+",
    disabledReason = "set TENON_TEST_DATABASE_URL to a scratch PostgreSQL")
class PostgresRegistryTest extends RegistryTest {
  @Override
  Database empty() throws SQLException {
    String url = System.getenv("TENON_TEST_DATABASE_URL");
    String schema = "test_" + UUID.randomUUID().toString().replace("-", "");
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      // Tenon may share its schema with others.
      statement.execute(
          "CREATE SCHEMA " + schema + "; CREATE TABLE " + schema + ".other (n INTEGER)");
    }
    return Database.postgres(url + (url.contains("?") ? "&" : "?") + "currentSchema=" + schema);
  }
}

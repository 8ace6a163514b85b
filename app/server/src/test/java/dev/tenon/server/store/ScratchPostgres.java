package dev.tenon.server.store;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.UUID;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** The PostgreSQL on which tests may make schemas. */
public final class ScratchPostgres {
  /** Marks a test that runs only if there is one. */
  @Retention(RetentionPolicy.RUNTIME)
  @EnabledIfEnvironmentVariable(
      named = "TENON_TEST_DATABASE_URL",
      matches = ".+",
      disabledReason = "set TENON_TEST_DATABASE_URL to a scratch PostgreSQL")
  public @interface Required {}

  private ScratchPostgres() {}

  /** Makes a schema, runs the statements in it, and gives its URL. */
  public static String schemaWith(String statements) {
    String given = System.getenv("TENON_TEST_DATABASE_URL");
    String schema = "test_" + UUID.randomUUID().toString().replace("-", "");
    String url = given + (given.contains("?") ? "&" : "?") + "currentSchema=" + schema;
    Jdbi.create(url)
        .useHandle(handle -> handle.execute("CREATE SCHEMA " + schema + ";" + statements));
    return url;
  }
}

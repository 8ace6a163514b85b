package dev.tenon.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jspecify.annotations.Nullable;

/** Brings the tables up to this release. A script that has been released is never edited. */
final class Upgrades {
  /** Listed, since no scan of the class path works on every application server. */
  private static final List<String> SCRIPTS = List.of("registry");

  private Upgrades() {}

  /** Servers that start together take turns, under Flyway's lock. */
  static void apply(DataSource source, boolean postgres) {
    Flyway.configure(Upgrades.class.getClassLoader())
        .dataSource(source)
        .table("tenon_upgrades")
        .locations(new String[0])

        // The schema may hold other applications' tables.
        .baselineOnMigrate(true)
        .baselineVersion("0")
        .javaMigrations(
            IntStream.range(0, SCRIPTS.size())
                .mapToObj(index -> new Script(index + 1, SCRIPTS.get(index), postgres))
                .toArray(JavaMigration[]::new))
        .load()
        .migrate();
  }

  private record Script(int version, String subject, boolean postgres) implements JavaMigration {
    @Override
    public MigrationVersion getVersion() {
      return MigrationVersion.fromVersion(Integer.toString(version));
    }

    @Override
    public String getDescription() {
      return subject;
    }

    @Override
    public @Nullable Integer getChecksum() {
      return null;
    }

    @Override
    public boolean canExecuteInTransaction() {
      return true;
    }

    @Override
    public void migrate(Context context) throws IOException, SQLException {
      try (InputStream file =
              requireNonNull(Upgrades.class.getResourceAsStream(version + "-" + subject + ".sql"));
          Statement statement = context.getConnection().createStatement()) {
        // Unlike execute, this runs more than the first statement on SQLite too.
        statement.executeUpdate(
            new String(file.readAllBytes(), UTF_8)
                .replace("${binary}", postgres ? "COLLATE \"C\"" : ""));
      }
    }
  }
}

package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's own text with bash and psql. */
@EnabledIfEnvironmentVariable(
    named = "TENON_TEST_DATABASE_URL",
    matches = ".+",
    disabledReason = "set TENON_TEST_DATABASE_URL to a scratch PostgreSQL")
class PostgresRecipeTest {
  /** Row 4 is edited between the export and the update. */
  private static final String TENON =
      """
      tenon() {
        "$JAVA" -cp "$CLASSES" dev.tenon.cli.Main "$@"
        psql "$DATABASE" -Xqc "UPDATE settings SET doc = jsonb_set(doc, '{a}', '44') WHERE id = 4"
      }
      """;

  private static final String KEPT =
      """
      "note": "C:\\\\new \\"q\\", \\t\\n\\\\. \\u0001\\u0002 é😀", "n": 0.12345678901234567890120""";

  private final String schema = "test_" + UUID.randomUUID().toString().replace("-", "");

  @Test
  void migratesEachRowThatIsValidAndUnedited(@TempDir Path folder) throws Exception {
    TestTerminal terminal = new TestTerminal(folder);
    terminal.json(
        "contracts/1.json",
        "{'name': 'settings', 'schema': {'properties': {'schema_version': {'const': 1}, 'a': {'type': 'integer'}}}}");
    terminal.json(
        "contracts/2.json",
        """
        {'name': 'settings', 'version': 2, 'schema': {'properties': {'schema_version': {'const': 2}}},
         'migration': [{'op': 'move', 'from': '/a', 'path': '/b'}]}""");
    String recipe =
        Files.readString(Path.of("../../docs/command-line.md"))
            .split("(?s)### A PostgreSQL column.*?```sh\n", -1)[1]
            .split("```", -1)[0];
    sql(
        folder,
        """
        CREATE SCHEMA %s;
        CREATE TABLE settings (id bigint PRIMARY KEY, doc jsonb, expected jsonb);
        INSERT INTO settings VALUES
          (1, '{"schema_version": 1, "a": 1, KEPT}', '{"schema_version": 2, "b": 1, KEPT}'),
          (2, '{"schema_version": 1, "a": "SECRET"}', '{"schema_version": 1, "a": "SECRET"}'),
          (9007199254740993, '{"schema_version": 1, "a": 3}', '{"schema_version": 2, "b": 3}'),
          (4, '{"schema_version": 1, "a": 4}', '{"schema_version": 1, "a": 44}'),
          (5, '{"schema_version": 2, "b": 5}', '{"schema_version": 2, "b": 5}'),
          (6, NULL, NULL);
        """
            .formatted(schema)
            .replace("KEPT", KEPT));
    try {
      String printed = bash(folder, TENON + recipe);
      assertTrue(
          printed.contains("3 migrated, 1 rejected") && printed.contains("UPDATE 2"), printed);
      assertFalse(printed.contains("SECRET"));
      assertTrue(terminal.read("migrated.rejected.ndjson").startsWith("{\"id\": 2,"));
      assertEquals(
          "6\n",
          sql(
              folder,
              "SELECT count(*) FROM settings WHERE doc::text IS NOT DISTINCT FROM expected::text"));
    } finally {
      sql(folder, "DROP SCHEMA " + schema + " CASCADE");
    }
  }

  private String sql(Path folder, String statements) throws Exception {
    return bash(
        folder,
        "PGCLIENTENCODING=UTF8 psql \"$DATABASE\" -XAtq -v ON_ERROR_STOP=1 <<'SQL'\n"
            + statements
            + "\nSQL\n");
  }

  private String bash(Path folder, String script) throws Exception {
    Files.writeString(folder.resolve("script.sh"), script);
    ProcessBuilder builder =
        new ProcessBuilder("bash", "script.sh")
            .directory(folder.toFile())
            .redirectErrorStream(true);
    builder
        .environment()
        .putAll(
            Map.of(
                "DATABASE", System.getenv("TENON_TEST_DATABASE_URL").replaceFirst("^jdbc:", ""),
                "PGOPTIONS", "-c search_path=" + schema,
                "JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "CLASSES", System.getProperty("java.class.path")));
    Process shell = builder.start();
    String printed = new String(shell.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, shell.waitFor(), printed);
    return printed;
  }
}

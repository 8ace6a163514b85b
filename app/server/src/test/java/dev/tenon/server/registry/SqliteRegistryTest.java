package dev.tenon.server.registry;

import dev.tenon.server.store.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class SqliteRegistryTest extends RegistryTest {
  @TempDir Path folder;

  @Override
  Database empty() throws IOException {
    return Database.embedded(
        Files.createTempDirectory(folder, "a folder; #1 of 100%").resolve("new"));
  }
}

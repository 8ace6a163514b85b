package dev.tenon.server.registry;

import dev.tenon.server.store.Database;
import dev.tenon.server.store.ScratchPostgres;

@ScratchPostgres.Required
class PostgresRegistryTest extends RegistryTest {
  @Override
  Database empty() {
    // Tenon may share its schema with others.
    return Database.postgres(ScratchPostgres.schemaWith("CREATE TABLE other (n INTEGER)"));
  }
}

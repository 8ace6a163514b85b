package dev.tenon.server.registry;

import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.registration.Conflict;
import dev.tenon.registration.Registrar;
import dev.tenon.server.store.Database;
import dev.tenon.server.store.Tables;
import dev.tenon.server.store.Unavailable;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import java.util.function.Supplier;

/** The way in to the registry. Safe to share between threads. */
public final class Registry implements AutoCloseable {
  /** An attempt is lost only to a write that succeeded, so this many rivals all get through. */
  static final int MOST_ATTEMPTS = 64;

  private static final Duration RETRY_TIME = Duration.ofSeconds(60);

  private final Database database;
  private final Tenon engine;
  private volatile Catalog catalog;

  public Registry(Database database, Tenon engine) {
    this.database = database;
    this.engine = engine.trusting(uri -> catalog().schema(uri));
    this.catalog = new Catalog(database, engine, "");
  }

  /** The engine, for which references may lead to registered schemas. */
  public Tenon engine() {
    return engine;
  }

  /** The registry with every write that any server has acknowledged. */
  public Catalog catalog() {
    Catalog known = catalog;
    if (!database.isShared()) {
      return known;
    }
    String stamp = database.read(Tables::stamp);
    if (!stamp.equals(known.stamp())) {
      known = new Catalog(database, engine, stamp);
      catalog = known;
    }
    return known;
  }

  /**
   * Runs writes as one transaction. The work runs outside the writers' lock, and runs again if
   * another writer has meanwhile changed something that it read.
   *
   * @param by who is recorded as their author
   * @param dryRun whether to store nothing
   */
  public <T> T write(String by, boolean dryRun, Function<Registrar, T> work) {
    Instant deadline = Instant.now().plus(RETRY_TIME);
    for (int attempt = 0; attempt < MOST_ATTEMPTS && Instant.now().isBefore(deadline); attempt++) {
      PendingWrite write = new PendingWrite(database, engine);
      T result;
      try {
        result = work.apply(new Registrar(write, engine, by));
      } catch (Conflict | TenonException refusal) {
        // Its grounds may have been read partly before another write, and partly after it.
        if (database.read(write::isCurrent)) {
          throw refusal;
        }
        continue;
      }
      if (dryRun ? database.read(write::isCurrent) : change(true, write::commit)) {
        return result;
      }
    }
    throw new Unavailable("other writers keep changing the same contracts; try again");
  }

  /** Writes the whole registry, as it is at one moment, as a ZIP of plain files. */
  public void export(OutputStream out) {
    int unused = database.snapshot(tables -> Exporter.write(tables, out));
  }

  /**
   * Adds an export to the registry, wholly or not at all. The supplier starts it anew each time.
   */
  public Imported restore(Supplier<InputStream> export, boolean dryRun) {
    Importer importer = new Importer(export, engine.limits().bytes());
    return change(!dryRun, importer::into);
  }

  public boolean isReady() {
    try {
      return !database.read(Tables::stamp).isEmpty();
    } catch (Unavailable e) {
      return false;
    }
  }

  private <T> T change(boolean keep, Function<Tables, T> work) {
    try {
      return database.write(keep, work);
    } finally {
      if (keep && !database.isShared()) {
        catalog = new Catalog(database, engine, "");
      }
    }
  }

  @Override
  public void close() {
    database.close();
  }
}

package dev.tenon.server.registry;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Release;
import dev.tenon.api.Tenon;
import dev.tenon.registration.Entry;
import dev.tenon.registration.History;
import dev.tenon.registration.Reference;
import dev.tenon.registration.Stored;
import dev.tenon.registration.StoredVersion;
import dev.tenon.server.store.Database;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The registry as it has been since its last write. What it has read once, it keeps. */
public final class Catalog {
  private static final int KEPT_ENTRIES = 50_000;
  private static final int KEPT_SCHEMA_BYTES = 2 << 20;

  private record Schema(@Nullable JsonValue value, int weight) {}

  private final Database database;
  private final Tenon engine;
  private final String stamp;

  private final Cache<String, History> histories =
      caching()
          .maximumWeight(KEPT_ENTRIES)
          .<String, History>weigher((name, history) -> history.weight())
          .build();
  private final Cache<String, Schema> schemas =
      caching()
          .maximumWeight(KEPT_SCHEMA_BYTES)
          .<String, Schema>weigher((uri, schema) -> 100 + uri.length() + schema.weight())
          .build();

  /** Weakly, because the engine's cache holds these, within its limit on memory. */
  private final Cache<Entry, AdmittedContract> admitted = caching().weakValues().build();

  private final Cache<Entry, AdmittedContract> sources = caching().weakValues().build();

  private final Cache<AdmittedContract, JsonValue> documents = caching().weakKeys().build();

  Catalog(Database database, Tenon engine, String stamp) {
    this.database = database;
    this.engine = engine.trusting(this::schema);
    this.stamp = stamp;
  }

  /** The engine, for which references lead to these schemas. */
  public Tenon engine() {
    return engine;
  }

  String stamp() {
    return stamp;
  }

  public History history(String name) {
    // What cannot be a name may be of any length, so it is not kept.
    History known = histories.getIfPresent(name);
    if (known == null) {
      known = database.read(tables -> History.read(name, tables::entries));
      if (Reference.isName(name)) {
        histories.put(name, known);
      }
    }
    return known;
  }

  /** The contracts whose names sort after this one. */
  public List<History> page(String after, int limit) {
    return database.read(tables -> tables.names(after, limit)).stream().map(this::history).toList();
  }

  public Entry entry(Reference reference) {
    return history(reference.name()).require(reference.version());
  }

  /** The author's exact text. */
  public byte[] text(Entry entry) {
    return database.read(tables -> tables.text(entry));
  }

  public JsonObject document(Entry entry) {
    return Stored.contract(engine, entry, text(entry));
  }

  /** The latest version of the contract with this name, if there is one. */
  public Optional<JsonValue> latest(String name) {
    // The admitted contract is in the engine's cache, and keeps its text from being read again.
    return history(name)
        .latest()
        .map(entry -> documents.get(contract(entry), same -> document(entry)));
  }

  public AdmittedContract contract(Entry entry) {
    // Calls that come together share one admission, and the memory that it takes.
    return admitted.get(entry, same -> stored(same).admit());
  }

  public Release release(Entry entry) {
    return new Release(contract(entry), entry.follows(), entry.withdrawn());
  }

  /** A version that data only leaves or passes, for which its schema need not be readable. */
  public Release source(Entry entry) {
    AdmittedContract contract = sources.get(entry, same -> stored(same).admitAsSource());
    return new Release(contract, entry.follows(), entry.withdrawn());
  }

  /** Every version of a contract, with the one that is named last. */
  public List<Release> releases(Reference target) {
    History history = history(target.name());
    Entry last = history.require(target.version());
    return Stream.concat(
            history.versions().stream().filter(each -> !each.equals(last)).map(this::source),
            Stream.of(release(last)))
        .toList();
  }

  private StoredVersion stored(Entry entry) {
    return new StoredVersion(entry, document(entry), engine);
  }

  Optional<JsonValue> schema(String uri) {
    Schema known = schemas.getIfPresent(uri);
    if (known == null) {
      known =
          database
              .read(tables -> tables.schema(uri))
              .map(text -> new Schema(Stored.json(text), text.length))
              .orElse(new Schema(null, 0));
      schemas.put(uri, known);
    }
    return Optional.ofNullable(known.value());
  }

  private static Caffeine<Object, Object> caching() {
    return Caffeine.newBuilder().executor(Runnable::run);
  }
}

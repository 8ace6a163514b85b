package dev.tenon.server.registry;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import dev.tenon.registration.Claim;
import dev.tenon.registration.Entry;
import dev.tenon.registration.History;
import dev.tenon.registration.Reference;
import dev.tenon.registration.RegistryState;
import dev.tenon.registration.Stored;
import dev.tenon.server.store.Database;
import dev.tenon.server.store.Tables;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The registry as one write sees it before it takes the writers' lock: what it has read, and the
 * rows that it will add. Rows are never changed or deleted, so what it has read is still true
 * unless one of those contracts has gained an entry, or a missing {@code $id} has been registered.
 */
final class PendingWrite implements RegistryState {

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record NewEntry(Entry entry, byte @Nullable [] text) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record NewId(Claim claim, byte[] schema) {}

  private final Database database;
  private final Tenon engine;
  private final Map<String, List<Entry>> entriesRead = new HashMap<>();
  private final Map<String, Optional<Claim>> claimsRead = new HashMap<>();
  private final List<NewEntry> newEntries = new ArrayList<>();
  private final Map<String, NewId> newIds = new LinkedHashMap<>();

  PendingWrite(Database database, Tenon engine) {
    this.database = database;
    this.engine = engine;
  }

  @Override
  public History history(String name) {
    if (!Reference.isName(name)) {
      return new History(name, List.of());
    }
    List<Entry> stored =
        entriesRead.computeIfAbsent(name, key -> database.read(tables -> tables.entries(name)));
    Stream<Entry> added =
        newEntries.stream().map(NewEntry::entry).filter(entry -> entry.name().equals(name));
    return new History(name, Stream.concat(stored.stream(), added).toList());
  }

  @Override
  public JsonObject contract(Entry entry) {
    for (NewEntry added : newEntries) {
      if (added.text != null
          && added.entry.reference().equals(entry.reference())
          && added.entry.revision() == entry.revision()) {
        return Stored.contract(engine, entry, added.text);
      }
    }
    return Stored.contract(engine, entry, database.read(tables -> tables.text(entry)));
  }

  @Override
  public Optional<Claim> claim(String uri) {
    NewId added = newIds.get(uri);
    return added != null
        ? Optional.of(added.claim)
        : claimsRead.computeIfAbsent(uri, key -> database.read(tables -> tables.claim(uri)));
  }

  @Override
  public Optional<JsonValue> schema(String uri) {
    NewId added = newIds.get(uri);
    return added != null
        ? Optional.of(Stored.json(added.schema))
        : claim(uri).flatMap(held -> database.read(tables -> tables.schema(uri))).map(Stored::json);
  }

  @Override
  public void add(Entry entry, byte @Nullable [] text) {
    newEntries.add(new NewEntry(entry, text));
  }

  @Override
  public void add(Claim claim, JsonValue schema) {
    newIds.put(claim.uri(), new NewId(claim, JsonValues.bytes(schema)));
  }

  /** Whether all that it has read is still so. */
  boolean isCurrent(Tables tables) {
    return entriesRead.entrySet().stream()
            .allMatch(read -> tables.entries(read.getKey()).size() == read.getValue().size())
        && claimsRead.entrySet().stream()
            .allMatch(read -> read.getValue().isPresent() || tables.claim(read.getKey()).isEmpty());
  }

  /** Adds its rows if it is current, and says whether it was. The caller holds the lock. */
  boolean commit(Tables tables) {
    if (!isCurrent(tables)) {
      return false;
    }
    newEntries.forEach(added -> tables.add(added.entry, added.text));
    newIds.values().forEach(added -> tables.add(added.claim, added.schema));
    return true;
  }
}

package dev.tenon.server.store;

import dev.tenon.registration.Claim;
import dev.tenon.registration.Entry;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/** Every query, on one connection. */
public final class Tables {
  private static final String ENTRIES =
      """
      SELECT name, version, entry, action, follows, revision, withdrawn, readable_until, recorded_at, recorded_by
      FROM tenon_history
      """;

  private final Handle handle;

  Tables(Handle handle) {
    this.handle = handle;
  }

  /** Differs after every write. */
  public String stamp() {
    return handle.select("SELECT stamp FROM tenon_stamp").mapTo(String.class).one();
  }

  /** Waits for other servers' writers: whoever has changed the stamp holds its row's lock. */
  void beginWrite() {
    handle.execute("UPDATE tenon_stamp SET stamp = ?", UUID.randomUUID().toString());
  }

  /** The names that sort after this one. */
  public List<String> names(String after, int limit) {
    return handle
        .select(
            "SELECT DISTINCT name FROM tenon_history WHERE name > ? ORDER BY name LIMIT ?",
            after,
            limit)
        .mapTo(String.class)
        .list();
  }

  /** A contract's entries, by version and then in order. */
  public List<Entry> entries(String name) {
    return handle
        .select(ENTRIES + "WHERE name = ? ORDER BY version, entry", name)
        .map(Tables::entry)
        .list();
  }

  public List<Entry> entries() {
    return handle.select(ENTRIES + "ORDER BY name, version, entry").map(Tables::entry).list();
  }

  /** The contract as its author sent it, in the entry's revision. */
  public byte[] text(Entry entry) {
    return handle
        .select(
            "SELECT document FROM tenon_history WHERE name = ? AND version = ? AND revision = ? AND document IS NOT NULL",
            entry.name(),
            entry.version(),
            entry.revision())
        .mapTo(byte[].class)
        .one();
  }

  public void add(Entry entry, byte @Nullable [] text) {
    handle
        .createUpdate(
            """
            INSERT INTO tenon_history (name, version, entry, action, follows, revision, withdrawn,
                                       readable_until, recorded_at, recorded_by, document)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            """)
        .bind(0, entry.name())
        .bind(1, entry.version())
        .bind(2, entry.number())
        .bind(3, entry.action().word())
        .bind(4, entry.follows())
        .bind(5, entry.revision())
        .bind(6, entry.withdrawn())
        .bind(7, Objects.toString(entry.readableUntil(), null))
        .bind(
            8,
            (position, statement, context) ->
                statement.setObject(position, entry.at().atOffset(ZoneOffset.UTC)))
        .bind(9, entry.by())
        .bind(10, text)
        .execute();
  }

  public List<Claim> claims() {
    return handle
        .select("SELECT uri, name, version FROM tenon_ids ORDER BY uri")
        .map(Tables::claim)
        .list();
  }

  public Optional<Claim> claim(String uri) {
    return handle
        .select("SELECT uri, name, version FROM tenon_ids WHERE uri = ?", uri)
        .map(Tables::claim)
        .findOne();
  }

  public Optional<byte[]> schema(String uri) {
    return handle
        .select("SELECT document FROM tenon_ids WHERE uri = ?", uri)
        .mapTo(byte[].class)
        .findOne();
  }

  public void add(Claim claim, byte[] schema) {
    handle.execute(
        "INSERT INTO tenon_ids (uri, name, version, document) VALUES (?, ?, ?, ?)",
        claim.uri(),
        claim.name(),
        claim.version(),
        schema);
  }

  private static Entry entry(ResultSet row, StatementContext context) throws SQLException {
    String lastDay = row.getString("readable_until");
    return new Entry(
        row.getString("name"),
        row.getInt("version"),
        row.getInt("entry"),
        Entry.Action.of(row.getString("action")),
        row.getInt("follows"),
        row.getInt("revision"),
        row.getBoolean("withdrawn"),
        lastDay == null ? null : LocalDate.parse(lastDay),
        instant(row, "recorded_at"),
        row.getString("recorded_by"));
  }

  /** SQLite has no type for times, and holds the ISO 8601 text. */
  private static Instant instant(ResultSet row, String column) throws SQLException {
    return row.getObject(column) instanceof String text
        ? OffsetDateTime.parse(text).toInstant()
        : row.getObject(column, OffsetDateTime.class).toInstant();
  }

  private static Claim claim(ResultSet row, StatementContext context) throws SQLException {
    return new Claim(row.getString("uri"), row.getString("name"), row.getInt("version"));
  }
}

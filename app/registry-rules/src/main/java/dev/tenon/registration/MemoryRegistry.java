package dev.tenon.registration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.Tenon;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A registry that is stored nowhere, on which registrations can be tried. For one thread. */
public final class MemoryRegistry implements RegistryState {
  private final Tenon engine;
  private final Map<String, List<Entry>> entries = new TreeMap<>();
  private final Map<String, byte[]> texts = new HashMap<>();
  private final Map<String, Claim> claims = new HashMap<>();
  private final Map<String, JsonValue> schemas = new HashMap<>();

  public MemoryRegistry(Tenon engine) {
    this.engine = engine;
  }

  /**
   * The registry that an export's files hold.
   *
   * @throws IllegalArgumentException if they are incomplete, or in another format
   */
  public static MemoryRegistry ofExport(Tenon engine, Map<String, byte[]> files) {
    List<JsonObject> lines =
        new String(file(files, Index.FILE), UTF_8)
            .lines()
            .map(line -> Stored.json(line.getBytes(UTF_8)).asJsonObject())
            .toList();
    if (lines.isEmpty() || Index.number(lines.get(0), "format") != Index.FORMAT) {
      throw new IllegalArgumentException("its format is that of a later release of Tenon");
    }
    MemoryRegistry registry = new MemoryRegistry(engine);
    for (JsonObject line : lines.subList(1, lines.size())) {
      if (line.containsKey("$id")) {
        registry.add(Index.claim(line), Stored.json(file(files, Index.Attachment.of(line).file())));
      } else {
        Entry entry = Index.entry(line);
        registry.add(entry, entry.hasText() ? file(files, Index.Attachment.of(line).file()) : null);
      }
    }
    return registry;
  }

  private static byte[] file(Map<String, byte[]> files, String name) {
    byte[] content = files.get(name);
    if (content == null) {
      throw new IllegalArgumentException(name + " is missing");
    }
    return content;
  }

  /** Every contract, by name. */
  public List<History> histories() {
    return entries.keySet().stream().map(this::history).toList();
  }

  @Override
  public History history(String name) {
    return new History(name, entries.getOrDefault(name, List.of()));
  }

  @Override
  public JsonObject contract(Entry entry) {
    return Stored.contract(engine, entry, requireNonNull(texts.get(revision(entry))));
  }

  @Override
  public Optional<Claim> claim(String uri) {
    return Optional.ofNullable(claims.get(uri));
  }

  @Override
  public Optional<JsonValue> schema(String uri) {
    return Optional.ofNullable(schemas.get(uri));
  }

  @Override
  public void add(Entry entry, byte @Nullable [] text) {
    entries.computeIfAbsent(entry.name(), name -> new ArrayList<>()).add(entry);
    if (text != null) {
      texts.put(revision(entry), text);
    }
  }

  /** An {@code $id} keeps its first schema. */
  @Override
  public void add(Claim claim, JsonValue schema) {
    claims.putIfAbsent(claim.uri(), claim);
    schemas.putIfAbsent(claim.uri(), schema);
  }

  private static String revision(Entry entry) {
    return entry.reference() + "/" + entry.revision();
  }
}

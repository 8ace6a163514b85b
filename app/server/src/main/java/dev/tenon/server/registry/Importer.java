package dev.tenon.server.registry;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.NdjsonLines;
import dev.tenon.api.TenonException;
import dev.tenon.registration.Claim;
import dev.tenon.registration.Conflict;
import dev.tenon.registration.Entry;
import dev.tenon.registration.History;
import dev.tenon.registration.Index;
import dev.tenon.registration.Index.Attachment;
import dev.tenon.registration.Stored;
import dev.tenon.server.store.Tables;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Adds an export to a registry. Its files are held to their checksums, and not to today's gate:
 * what was stored once can always be restored.
 */
final class Importer {
  private static final int LONGEST_LINE = 1 << 14;

  /** The least that a file may hold, so that a lower limit on requests blocks no restore. */
  private static final int LARGEST_FILE = 2 * Limits.DEFAULTS.bytes();

  /** What to do with a file once it is found and checked. */
  private record Wanted(String sha256, Consumer<byte[]> use) {}

  private final Supplier<InputStream> export;
  private final int largestFile;
  private final Map<String, List<Entry>> contracts = new LinkedHashMap<>();
  private final Map<Entry, Attachment> texts = new HashMap<>();
  private final Map<String, Claim> claims = new LinkedHashMap<>();
  private final Map<Claim, Attachment> schemas = new HashMap<>();

  /** The folder around the files, if they were unpacked and packed again. */
  private String folder = "";

  /** Reads the index. */
  Importer(Supplier<InputStream> export, int requestLimit) {
    this.export = export;
    this.largestFile =
        (int) Math.min(Integer.MAX_VALUE - 8, Math.max(LARGEST_FILE, 2L * requestLimit));
    try (ZipInputStream zip = new ZipInputStream(export.get())) {
      for (ZipEntry file = zip.getNextEntry(); file != null; file = zip.getNextEntry()) {
        if (("/" + file.getName()).endsWith("/" + Index.FILE)) {
          folder = file.getName().substring(0, file.getName().length() - Index.FILE.length());
          readIndex(new NdjsonLines(zip, LONGEST_LINE));
          return;
        }
        byte[] unused = content(zip, file);
      }
    } catch (IOException | IllegalArgumentException e) {
      throw damaged();
    }
    throw invalid("it must be a whole ZIP file with an " + Index.FILE);
  }

  private void readIndex(NdjsonLines lines) throws IOException {
    int read = 0;
    int promised = -1;
    for (NdjsonLines.Line line = lines.next(); line != null; line = lines.next(), read++) {
      try {
        byte[] text = line.text();
        if (text == null || !(Stored.json(text) instanceof JsonObject members)) {
          throw new IllegalArgumentException("it is too long, or no object");
        }
        if (read > 0) {
          note(members);
        } else if (Index.number(members, "format") == Index.FORMAT) {
          promised = 1 + Index.number(members, "entries") + Index.number(members, "ids");
        } else {
          throw new IllegalArgumentException("its format is that of a later release of Tenon");
        }
      } catch (IllegalArgumentException | TenonException e) {
        throw invalid("line " + line.number() + " of " + Index.FILE + ": " + e.getMessage());
      }
    }
    if (read != promised) {
      throw invalid(Index.FILE + " does not have as many lines as its first one says");
    }
  }

  private void note(JsonObject line) {
    if (line.containsKey("$id")) {
      Claim claim = Index.claim(line);
      if (!contracts.containsKey(claim.name()) || claims.put(claim.uri(), claim) != null) {
        throw new IllegalArgumentException("the $id is repeated, or its contract is missing");
      }
      schemas.put(claim, Attachment.of(line));
      return;
    }
    Entry entry = Index.entry(line);
    List<Entry> earlier = contracts.computeIfAbsent(entry.name(), name -> new ArrayList<>());
    if (!continues(earlier, entry)) {
      throw new IllegalArgumentException("it does not continue the history of " + entry.name());
    }
    earlier.add(entry);
    if (entry.hasText()) {
      texts.put(entry, Attachment.of(line));
    }
  }

  private static boolean continues(List<Entry> earlier, Entry entry) {
    boolean starts = entry.action() == Entry.Action.REGISTERED;
    if (starts
        && (entry.number() != 1 || entry.revision() != 1 || entry.follows() >= entry.version())) {
      return false;
    }
    if (earlier.isEmpty()) {
      return starts && entry.follows() == 0;
    }
    Entry last = earlier.get(earlier.size() - 1);
    if (starts) {
      return entry.version() == last.version() + 1 && entry.follows() >= earlier.get(0).version();
    }
    return entry.isLike(
        entry.hasText()
            ? last.revised("")
            : last.patched(entry.withdrawn(), entry.readableUntil(), ""));
  }

  /**
   * Adds what the tables lack. Where both have a version, one history must begin with the other.
   */
  Imported into(Tables tables) {
    Map<String, Wanted> wanted = new HashMap<>();
    List<Entry> added = new ArrayList<>();
    contracts.forEach(
        (name, entries) -> {
          History held = History.read(name, tables::entries);
          if (held.newest().isPresent()
              && held.versions().get(0).version() != entries.get(0).version()) {
            throw differs("the first version of " + name);
          }
          for (Entry entry : entries) {
            if (merge(entry, held.entries(entry.version()), tables, wanted)) {
              added.add(entry);
            }
          }
        });
    int ids = 0;
    for (Claim claim : claims.values()) {
      boolean isNew = tables.claim(claim.uri()).isEmpty();
      ids += isNew ? 1 : 0;
      want(
          wanted,
          requireNonNull(schemas.get(claim)),
          schema -> {
            if (isNew) {
              tables.add(claim, schema);
            } else {
              requireSame(
                  tables.schema(claim.uri()).orElseThrow(),
                  schema,
                  "the $id " + JsonValues.quote(claim.uri()));
            }
          });
    }
    readFiles(wanted);
    return new Imported(
        (int) added.stream().filter(entry -> entry.number() == 1).count(), added.size(), ids);
  }

  /** Says whether the entry is new. */
  private boolean merge(Entry entry, List<Entry> held, Tables tables, Map<String, Wanted> wanted) {
    boolean isNew = entry.number() > held.size();
    if (!isNew && !entry.isLike(held.get(entry.number() - 1))) {
      throw differs("the history of " + entry.reference());
    }
    Attachment text = texts.get(entry);
    if (text != null) {
      want(
          wanted,
          text,
          isNew
              ? content -> tables.add(entry, content)
              : content -> requireSame(tables.text(entry), content, entry.reference()));
    } else if (isNew) {
      tables.add(entry, null);
    }
    return isNew;
  }

  private void want(Map<String, Wanted> wanted, Attachment attachment, Consumer<byte[]> use) {
    if (wanted.put(folder + attachment.file(), new Wanted(attachment.sha256(), use)) != null) {
      throw invalid(JsonValues.quote(attachment.file()) + " is listed twice");
    }
  }

  private void readFiles(Map<String, Wanted> wanted) {
    try (ZipInputStream zip = new ZipInputStream(export.get())) {
      for (ZipEntry file = zip.getNextEntry(); file != null; file = zip.getNextEntry()) {
        String name = file.getName();
        if (name.equals(folder + Index.FILE)) {
          continue;
        }
        byte[] content = content(zip, file);
        Wanted expected = wanted.remove(name);
        if (expected != null) {
          if (!expected.sha256().equals(DigestUtils.sha256Hex(content)) || !isJson(content)) {
            throw invalid(
                JsonValues.quote(name)
                    + " has changed since it was exported; register changes with PUT");
          }
          expected.use().accept(content);
        } else if (name.startsWith(folder + "contracts/") && name.endsWith(".json")) {
          throw invalid(
              JsonValues.quote(name) + " is not in " + Index.FILE + ", and would be lost");
        }
      }
    } catch (IOException | IllegalArgumentException e) {
      throw damaged();
    }
    if (!wanted.isEmpty()) {
      throw invalid(JsonValues.quote(Collections.min(wanted.keySet())) + " is missing");
    }
  }

  private byte[] content(ZipInputStream zip, ZipEntry file) throws IOException {
    byte[] content = zip.readNBytes(largestFile + 1);
    if (content.length > largestFile) {
      throw new TenonException(
          Code.LIMIT_EXCEEDED,
          JsonValues.quote(file.getName()) + " is larger than " + largestFile + " bytes");
    }
    return content;
  }

  private static boolean isJson(byte[] content) {
    try {
      return !JsonValue.NULL.equals(Stored.json(content));
    } catch (TenonException e) {
      return false;
    }
  }

  private static void requireSame(byte[] held, byte[] content, String subject) {
    if (!JsonValues.same(Stored.json(held), Stored.json(content))) {
      throw differs(subject);
    }
  }

  private static Conflict differs(String subject) {
    return new Conflict(
        "nothing was imported: the export and this registry disagree on " + subject);
  }

  private static TenonException damaged() {
    return invalid("the ZIP file is damaged or cut off");
  }

  private static TenonException invalid(String cause) {
    return new TenonException(Code.INVALID_REQUEST, "nothing was imported: " + cause);
  }
}

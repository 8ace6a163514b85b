package dev.tenon.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.registration.Claim;
import dev.tenon.registration.Entry;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.logging.Logger;
import org.apache.commons.codec.digest.DigestUtils;
import org.h2.mvstore.MVStoreException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;

/**
 * Copies the first release's H2 registry into SQLite. The old file is only read. Its rows and its
 * fingerprint arrive in one transaction, so a start that is cut short leaves all or nothing.
 */
final class H2CarryOver {
  private static final Logger LOG = Logger.getLogger(H2CarryOver.class.getName());
  private static final int PART = 1 << 20;

  private final FileChannel original;
  private final Path folder;
  private final Handle sqlite;

  H2CarryOver(FileChannel original, Path folder, Handle sqlite) {
    this.original = original;
    this.folder = folder;
    this.sqlite = sqlite;
  }

  /** Does nothing if the file is as it was the last time. */
  void run() throws IOException {
    String fingerprint = fingerprint();
    sqlite.execute(
        "CREATE TABLE IF NOT EXISTS tenon_carried_over (fingerprint VARCHAR PRIMARY KEY)");
    if (sqlite
        .select("SELECT 1 FROM tenon_carried_over WHERE fingerprint = ?", fingerprint)
        .mapTo(Integer.class)
        .findOne()
        .isPresent()) {
      return;
    }
    int added;
    try (H2Copy old = fullestCopy()) {
      sqlite.begin();
      added = old.hasTables() ? copy(old.tables(), new Tables(sqlite)) : 0;
    }
    // The scratch copy is gone by now, so a crash cannot leave it behind for good.
    sqlite.execute("INSERT INTO tenon_carried_over VALUES (?)", fingerprint);
    sqlite.commit();
    LOG.info(
        "Carried %d entries over from %s to %s. The old file is unchanged, and no longer needed"
            .formatted(added, folder.resolve(DataFolder.H2_FILE), DataFolder.DATABASE));
  }

  /**
   * A scan may also find what an earlier crash left, and that later writes did not build on. So its
   * result counts only if it has everything that the first release would show.
   */
  private H2Copy fullestCopy() throws IOException {
    boolean scanHasAll;
    try (H2Copy plain = H2Copy.plain(original, folder)) {
      scanHasAll = scanHasAllOf(plain);
    }
    return scanHasAll ? H2Copy.scanned(original, folder) : H2Copy.plain(original, folder);
  }

  private boolean scanHasAllOf(H2Copy plain) throws IOException {
    try (H2Copy scanned = H2Copy.scanned(original, folder)) {
      Tables found = scanned.tables();
      // Holding it to itself reads every text, which shows that it is whole.
      return scanned.hasTables()
          && hasAll(found, found)
          && (!plain.hasTables() || hasAll(found, plain.tables()));
    } catch (JdbiException | MVStoreException | CompletionException e) {
      LOG.warning(
          "%s could not be searched for writes that a crash has hidden (%s)"
              .formatted(DataFolder.H2_FILE, e.getClass().getName()));
      return false;
    }
  }

  /** The file changes again only if the first release is run once more, as after a rollback. */
  private int copy(Tables from, Tables to) {
    if (hasAll(to, from)) {
      return 0;
    }
    if (!hasAll(from, to)) {
      throw new IllegalStateException(
          "%s and %s in %s each have writes that the other lacks. Move the first away, and add its writes by importing an export from the release that wrote it"
              .formatted(DataFolder.H2_FILE, DataFolder.DATABASE, folder));
    }
    List<Entry> entries = missing(from.entries(), to.entries());
    entries.forEach(entry -> to.add(entry, entry.hasText() ? from.text(entry) : null));
    for (Claim claim : missing(from.claims(), to.claims())) {
      to.add(claim, from.schema(claim.uri()).orElseThrow());
    }
    return entries.size();
  }

  private static boolean hasAll(Tables whole, Tables part) {
    List<Entry> entries = part.entries();
    List<Claim> claims = part.claims();
    return missing(entries, whole.entries()).isEmpty()
        && missing(claims, whole.claims()).isEmpty()
        && entries.stream()
            .filter(Entry::hasText)
            .allMatch(entry -> Arrays.equals(part.text(entry), whole.text(entry)))
        && claims.stream()
            .map(Claim::uri)
            .allMatch(
                uri ->
                    Arrays.equals(part.schema(uri).orElseThrow(), whole.schema(uri).orElseThrow()));
  }

  private static <T> List<T> missing(List<T> wanted, List<T> present) {
    Set<T> known = new HashSet<>(present);
    return wanted.stream().filter(each -> !known.contains(each)).toList();
  }

  /** Read in parts, since the file may be larger than the heap. */
  private String fingerprint() throws IOException {
    StringBuilder parts = new StringBuilder();
    InputStream file = Channels.newInputStream(original.position(0));
    for (byte[] part = file.readNBytes(PART); part.length > 0; part = file.readNBytes(PART)) {
      parts.append(DigestUtils.sha256Hex(part));
    }
    return DigestUtils.sha256Hex(parts.toString().getBytes(UTF_8));
  }
}

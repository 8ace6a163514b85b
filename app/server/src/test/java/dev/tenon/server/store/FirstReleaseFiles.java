package dev.tenon.server.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/**
 * What the runnable jar of the first release, commit 4a0f12b, wrote. Never make these again with
 * later code.
 *
 * <ul>
 *   <li>{@code export.zip}: its export, after the contracts in it were registered, reworded and
 *       patched over REST, on the embedded database.
 *   <li>{@code stopped.mv.db.gz}: that database's file, after the server was stopped.
 *   <li>{@code postgresql.sql}: {@code pg_dump --inserts --no-owner --no-privileges} of an empty
 *       database into which the same jar imported the export.
 *   <li>{@code killed.mv.db.gz}: the H2 file after a new start, further contracts named {@code
 *       late1} and so on with a pause of 50 s among them, and {@code kill -9}. Each of those got
 *       201, but the first release shows this file without the last.
 * </ul>
 */
public final class FirstReleaseFiles {
  private FirstReleaseFiles() {}

  public static InputStream open(String name) {
    return requireNonNull(FirstReleaseFiles.class.getResourceAsStream("/first-release/" + name));
  }

  /** Puts the {@code stopped} or the {@code killed} H2 file into a data folder. */
  public static Path unpack(String which, Path folder) throws IOException {
    try (InputStream file = new GZIPInputStream(open(which + ".mv.db.gz"))) {
      Files.write(Files.createDirectories(folder).resolve(DataFolder.H2_FILE), file.readAllBytes());
    }
    return folder;
  }
}

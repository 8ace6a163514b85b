package dev.tenon.server.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The embedded database's folder, locked against other servers: each keeps what it has read, and
 * would miss another's writes. The operating system lifts the locks when the process ends.
 */
final class DataFolder implements AutoCloseable {
  static final String DATABASE = "registry.db";
  static final String H2_FILE = "registry.mv.db";

  private final Path path;
  private final FileChannel lock;
  private final @Nullable FileChannel h2File;

  private DataFolder(Path path, FileChannel lock, @Nullable FileChannel h2File) {
    this.path = path;
    this.lock = lock;
    this.h2File = h2File;
  }

  /** Makes the folder if need be. */
  static DataFolder lock(Path folder) throws IOException {
    Path path = folder.toAbsolutePath();
    if (!Files.isDirectory(path)) {
      Files.createDirectories(path);
    }
    FileChannel lock = lock(path, "registry.lock", false, CREATE, WRITE);
    try {
      // A server of the first release locks this file, and no other.
      return new DataFolder(
          path, lock, Files.exists(path.resolve(H2_FILE)) ? lock(path, H2_FILE, true, READ) : null);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  private static FileChannel lock(Path folder, String name, boolean shared, OpenOption... options)
      throws IOException {
    FileChannel file = FileChannel.open(folder.resolve(name), options);
    boolean locked = false;
    try {
      locked = file.tryLock(0, Long.MAX_VALUE, shared) != null;
    } catch (OverlappingFileLockException e) {
      // The other server runs in this JVM.
    } finally {
      if (!locked) {
        file.close();
      }
    }
    if (!locked) {
      throw new IllegalStateException(
          "the registry in "
              + folder
              + " is locked by another Tenon server. Stop that one, give this one its own"
              + " TENON_DATA, or let both share PostgreSQL with TENON_DATABASE_URL");
    }
    return file;
  }

  Path path() {
    return path;
  }

  Path database() {
    return path.resolve(DATABASE);
  }

  /** The first release's file. Opening and closing it in any other way would lift its lock. */
  Optional<FileChannel> h2File() {
    return Optional.ofNullable(h2File);
  }

  @Override
  public void close() {
    try (lock) {
      if (h2File != null) {
        h2File.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

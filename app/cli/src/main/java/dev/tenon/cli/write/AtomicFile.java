package dev.tenon.cli.write;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A file that appears whole, on {@link #commit}, or not at all. */
public final class AtomicFile implements Closeable {
  private final Path target;
  private final Path draft;
  private final FileChannel channel;
  private final OutputStream out;

  /**
   * Starts a draft beside the target. A target that is a link keeps being one.
   *
   * @param like the file whose permissions it gets if it is new, so that private data stays private
   */
  public AtomicFile(Path target, @Nullable Path like) throws IOException {
    boolean exists = Files.exists(target);
    if (exists && !Files.isRegularFile(target)) {
      throw new FileSystemException(target.toString(), null, "this is not a regular file");
    }
    this.target = exists ? target.toRealPath() : target.toAbsolutePath();
    Path folder = requireNonNull(this.target.getParent());
    if (!Files.isDirectory(folder)) {
      throw new NoSuchFileException(folder.toString());
    }
    if (!Files.isWritable(folder) || (exists && !Files.isWritable(target))) {
      throw new AccessDeniedException(target.toString());
    }
    this.draft = folder.resolve(".tenon-" + UUID.randomUUID() + ".tmp");
    Path model = exists ? target : like;
    PosixFileAttributeView view =
        model == null ? null : Files.getFileAttributeView(model, PosixFileAttributeView.class);
    Set<StandardOpenOption> create =
        Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    if (view == null) {
      this.channel = FileChannel.open(draft, create);
    } else {
      Set<PosixFilePermission> permissions = new HashSet<>(view.readAttributes().permissions());
      permissions.add(PosixFilePermission.OWNER_WRITE);
      this.channel =
          FileChannel.open(draft, create, PosixFilePermissions.asFileAttribute(permissions));
      if (exists) {
        // Creation applies the umask, which is right only for a new file.
        Files.setPosixFilePermissions(draft, permissions);
        keepOwner(view.readAttributes());
      }
    }
    // This removes the draft if the run is interrupted.
    draft.toFile().deleteOnExit();
    this.out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
  }

  /** Otherwise a run by root would lock out whoever the file belongs to. */
  private void keepOwner(PosixFileAttributes original) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    try {
      if (!view.getOwner().equals(original.owner())) {
        view.setOwner(original.owner());
      }
      if (!view.readAttributes().group().equals(original.group())) {
        view.setGroup(original.group());
      }
    } catch (IOException e) {
      close();
      throw new FileSystemException(target.toString(), null, "its owner and group cannot be kept");
    }
  }

  public OutputStream out() {
    return out;
  }

  public void commit() throws IOException {
    finish();
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
  }

  private void finish() throws IOException {
    out.flush();
    channel.force(true);
    channel.close();
  }

  /** Copies a file to the first free name of {@code .bak}, {@code .bak.2} and so on. */
  public static String backUp(Path file) throws IOException {
    try (AtomicFile copy = new AtomicFile(file, null)) {
      Files.copy(file, copy.out);
      copy.finish();
      for (int number = 1; ; number++) {
        String suffix = number == 1 ? ".bak" : ".bak." + number;
        Path backup = file.resolveSibling(file.getFileName() + suffix);
        if (!Files.exists(backup, LinkOption.NOFOLLOW_LINKS)) {
          // Unlike an atomic move, this one refuses to replace a file.
          Files.move(copy.draft, backup);
          return suffix;
        }
      }
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
    Files.deleteIfExists(draft);
  }
}

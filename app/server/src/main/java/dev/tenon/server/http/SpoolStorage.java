package dev.tenon.server.http;

import dev.tenon.server.store.Unavailable;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Holds bodies until they are whole and memory is reserved for them. Short ones stay in memory, and
 * the others go to disk. Many clients send all of a request before they read, so an answer that
 * began earlier would fill the connection, and each side would wait for the other.
 */
public final class SpoolStorage {
  /** One spool keeps at most this many bytes in memory. */
  static final int SHORT = 128 << 10;

  /** The spools of the REST interface together keep at most this many bytes in memory. */
  public static final int MEMORY = 4 << 20;

  private static final byte[] NOTHING = {};

  private final long limit;
  private final long memoryLimit;
  private final AtomicLong onDisk = new AtomicLong();
  private final AtomicLong inMemory = new AtomicLong();

  /** The first limit is on each spool and on all that are on disk, the second on all in memory. */
  public SpoolStorage(long limit, long memoryLimit) {
    this.limit = limit;
    this.memoryLimit = memoryLimit;
  }

  long limit() {
    return limit;
  }

  /** Opens an empty spool, which must be closed. */
  public Spool open() {
    return new Spool();
  }

  /** Only the server's user can read a spool's file. On Unix, even a crash leaves none behind. */
  public final class Spool implements AutoCloseable {
    private byte[] memory = NOTHING;
    private @Nullable FileChannel file;
    private long size;
    private long written;
    private boolean closed;

    private Spool() {}

    public long size() {
      return size;
    }

    /** Returns a stream that appends to the spool. */
    public OutputStream output() {
      return new OutputStream() {
        @Override
        public void write(int one) {
          add(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
          add(bytes, offset, length);
        }
      };
    }

    public void add(byte[] bytes, int offset, int length) {
      if (closed) {
        return;
      }
      if (size + length > limit) {
        throw new TooLarge(limit);
      }
      if (file == null && growInMemory(size + length)) {
        System.arraycopy(bytes, offset, memory, (int) size, length);
      } else {
        if (file == null) {
          write(memory, 0, (int) size);
          freeMemory();
        }
        write(bytes, offset, length);
      }
      size += length;
    }

    private boolean growInMemory(long needed) {
      if (needed <= memory.length) {
        return true;
      }
      if (needed > SHORT) {
        return false;
      }
      int capacity = (int) Math.min(SHORT, Math.max(needed, 2L * memory.length));
      if (inMemory.addAndGet(capacity - memory.length) > memoryLimit) {
        inMemory.addAndGet(memory.length - capacity);
        return false;
      }
      memory = Arrays.copyOf(memory, capacity);
      return true;
    }

    private void write(byte[] bytes, int offset, int length) {
      written += length;
      if (onDisk.addAndGet(length) > limit) {
        throw new Unavailable(
            "other requests fill the disk space that there is for them; try again");
      }
      try {
        if (file == null) {
          file =
              FileChannel.open(
                  Files.createTempFile("tenon-", ".spool"),
                  StandardOpenOption.READ,
                  StandardOpenOption.WRITE,
                  StandardOpenOption.DELETE_ON_CLOSE);
        }
        Channels.newOutputStream(file).write(bytes, offset, length);
      } catch (IOException e) {
        throw new Unavailable("the server's temporary folder is full, or cannot be written");
      }
    }

    private void freeMemory() {
      inMemory.addAndGet(-memory.length);
      memory = NOTHING;
    }

    /** Reads the spool from its start. Closing that stream leaves the spool open. */
    public InputStream read() {
      return read(1 << 16);
    }

    /** The same, with a buffer of this size. */
    public InputStream read(int buffer) {
      if (file == null) {
        return new ByteArrayInputStream(memory, 0, (int) size);
      }
      try {
        return new BufferedInputStream(Channels.newInputStream(file.position(0)), buffer) {
          @Override
          public void close() {}
        };
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    /** The content without a copy, unless it is on disk. */
    public Optional<ByteBuffer> inMemory() {
      return file == null ? Optional.of(ByteBuffer.wrap(memory, 0, (int) size)) : Optional.empty();
    }

    /** Returns the whole content, which must fit an array. */
    byte[] bytes() {
      if (memory.length == size) {
        return memory;
      }
      byte[] bytes = new byte[Math.toIntExact(size)];
      try {
        // It is read in pieces, since a channel allocates a native buffer as large as each read.
        InputStream in = read();
        for (int at = 0; at < bytes.length; at += SHORT) {
          in.readNBytes(bytes, at, Math.min(SHORT, bytes.length - at));
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return bytes;
    }

    @Override
    public void close() {
      closed = true;
      size = 0;
      freeMemory();
      onDisk.addAndGet(-written);
      written = 0;
      try {
        if (file != null) {
          file.close();
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}

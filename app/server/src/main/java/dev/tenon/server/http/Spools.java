package dev.tenon.server.http;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.server.store.Unavailable;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * Holds long bodies on disk. Many clients send all of a request before they read, so an answer that
 * began earlier would fill the connection, and each side would wait for the other.
 */
public final class Spools {
  private final long limit;
  private final AtomicLong held = new AtomicLong();

  /** The limit is on all spools together. */
  public Spools(long limit) {
    this.limit = limit;
  }

  /** Takes in a body whose length was declared or, for a chunked one, is 0. */
  public Spool take(InputStream body, long declaredLength) {
    if (declaredLength > limit) {
      throw new TooLarge(limit);
    }
    return fill(
        out -> {
          try {
            body.transferTo(out);
          } catch (IOException e) {
            throw new TenonException(Code.INVALID_REQUEST, "the body broke off before its end");
          }
        });
  }

  public Spool fill(Consumer<OutputStream> writer) {
    Spool spool = new Spool();
    try {
      writer.accept(spool.new Filler());
      return spool;
    } catch (RuntimeException | Error e) {
      spool.close();
      throw e;
    }
  }

  /**
   * A file that only its owner can read. On Unix it has no name, so even a crash leaves nothing.
   */
  public final class Spool implements AutoCloseable {
    private final FileChannel file;
    private final AtomicLong size = new AtomicLong();

    private Spool() {
      try {
        file =
            FileChannel.open(
                Files.createTempFile("tenon-", ".spool"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
      } catch (IOException e) {
        throw noRoom();
      }
    }

    public long size() {
      return size.get();
    }

    /** Reads it from its start. Closing that stream leaves the spool open. */
    public InputStream read() {
      try {
        return new BufferedInputStream(Channels.newInputStream(file.position(0)), 1 << 16) {
          @Override
          public void close() {}
        };
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void close() {
      held.addAndGet(-size.getAndSet(0));
      try {
        file.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private final class Filler extends OutputStream {
      private final OutputStream out = Channels.newOutputStream(file);

      @Override
      public void write(int one) {
        write(new byte[] {(byte) one}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) {
        long all = held.addAndGet(length);
        if (size.addAndGet(length) > limit) {
          throw new TooLarge(limit);
        }
        if (all > limit) {
          throw new Unavailable("other streams fill the room that there is for them; try again");
        }
        try {
          out.write(bytes, offset, length);
        } catch (IOException e) {
          throw noRoom();
        }
      }
    }
  }

  private static Unavailable noRoom() {
    return new Unavailable("the server's temporary folder is full, or cannot be written");
  }
}

package dev.tenon.server.http;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.server.store.Unavailable;
import jakarta.servlet.ServletRequest;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * A request's body, and the memory that is reserved for it. The {@link EntryFilter} gives one to
 * every request, on any path, and closes it. It is empty until the route calls {@link #admit}.
 */
public final class RequestBody implements AutoCloseable {
  public static final String ATTRIBUTE = "dev.tenon.body";
  private static final int PIECE = 1 << 14;
  private static final int LONG_STREAM = 1 << 20;

  /** One thread reads and writes all lines, and cannot supply more workers than this. */
  private static final int MOST_THREADS = 4;

  private final ServletRequest request;
  private final AdmissionControl control;
  private final SpoolStorage.Spool spool;
  private CostClass cost = CostClass.NO_BODY;
  private long received;
  private boolean ended;
  private HeapBudget.@Nullable Reservation memory;
  private @Nullable Runnable returnThreads;

  RequestBody(ServletRequest request, AdmissionControl control) {
    this.request = request;
    this.control = control;
    this.spool = control.spools.open();
    request.setAttribute(ATTRIBUTE, this);
  }

  public static RequestBody of(ServletRequest request) {
    return (RequestBody) requireNonNull(request.getAttribute(ATTRIBUTE));
  }

  /**
   * Receives the whole body, and only then reserves memory, so that a slow sender holds none.
   *
   * @throws TooLarge if the body is over a limit
   * @throws Unavailable if other requests leave no memory, disk space or thread for it
   */
  public void admit(CostClass cost) throws IOException {
    this.cost = cost;
    if (cost != CostClass.NO_BODY) {
      receive();
      memory = control.reserve(cost, spool);
    }
  }

  /**
   * Drops the rest of a refused body, because many clients read nothing until they have sent all.
   */
  public void discard() {
    close();
    try {
      receive();
    } catch (TooLarge | Unavailable | TenonException e) {
      // The request is refused already, for its first reason.
    }
  }

  /** The same, for a route that may not have named its cost class yet. */
  public void discard(CostClass cost) {
    this.cost = cost;
    discard();
  }

  public byte[] bytes() {
    return spool.bytes();
  }

  /** Reads a body of any length from its start. */
  public InputStream stream() {
    return spool.read();
  }

  /** The threads that may work on the stream's lines until the request ends. Call it once. */
  public int takeThreads() {
    int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    if (threads > 1 && spool.size() > LONG_STREAM) {
      returnThreads = control.heap().lendThreads(threads).orElse(null);
    }
    return returnThreads == null ? 1 : threads;
  }

  /** Returns a line of a stream, unless the heap is too small for it. */
  public byte[] requireFit(byte[] line) {
    control.heap().requireFit(cost, line);
    return line;
  }

  /** Lends the spool to a route that has no body, for a long response. */
  public SpoolStorage.Spool spoolForResponse() {
    return spool;
  }

  private void receive() {
    long length = request.getContentLengthLong();
    requireWithinLimit(Math.max(length, received));
    if (!ended) {
      control.await(length < 0 || length > SpoolStorage.SHORT, () -> read(length));
    }
  }

  private void read(long length) {
    byte[] piece = new byte[(int) (length < 0 ? PIECE : Math.min(length, PIECE))];
    try {
      InputStream in = request.getInputStream();
      for (int read; received != length && (read = in.read(piece)) >= 0; ) {
        received += read;
        requireWithinLimit(received);
        spool.add(piece, 0, read);
      }
      if (received < length) {
        throw new EOFException();
      }
      ended = true;
    } catch (IOException e) {
      ended = true;
      throw new TenonException(Code.INVALID_REQUEST, "the body broke off before its end");
    }
  }

  private void requireWithinLimit(long length) {
    boolean onDisk = cost.isStream() || cost == CostClass.ARCHIVE;
    long limit = onDisk ? control.spools.limit() : control.longestText(cost);
    if (length > limit) {
      throw new TooLarge(limit);
    }
  }

  @Override
  public void close() {
    if (memory != null) {
      memory.release();
    }
    if (returnThreads != null) {
      returnThreads.run();
      returnThreads = null;
    }
    spool.close();
  }
}

package dev.tenon.server.http;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.server.store.Unavailable;
import jakarta.servlet.ServletRequest;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * A request's body, which the {@link Intake} has taken in whole and found room for. If it could
 * not, reading this throws the reason, so that a wrong path or a missing role is told first.
 */
public final class Body implements AutoCloseable {
  static final String ATTRIBUTE = "dev.tenon.body";

  private final Purpose purpose;
  private final long limit;
  private final Spools.Spool spool;
  private final Room room;
  private long received;
  private long openLine;
  private long longestLine;
  private Lane.@Nullable Share share;
  private @Nullable RuntimeException refusal;

  Body(Purpose purpose, long limit, Spools.Spool spool, Room room) {
    this.room = room;
    this.purpose = purpose;
    this.limit = limit;
    this.spool = spool;
  }

  public static Body of(ServletRequest request) {
    return (Body) requireNonNull(request.getAttribute(ATTRIBUTE));
  }

  /** A body of one JSON text. */
  public byte[] bytes() {
    requireServed();
    return spool.bytes();
  }

  /** A body of any length, from its start. */
  public InputStream stream() {
    requireServed();
    return spool.read();
  }

  /** Hands back one of its lines, unless the heap is too small for that. */
  public byte[] fitting(byte[] line) {
    room.requireFit(purpose, line);
    return line;
  }

  private void requireServed() {
    if (refusal != null) {
      throw refusal;
    }
  }

  /** Refuses it if it is to be longer than it may be. */
  void expect(long length) {
    if (length > limit) {
      refuse(new TooLarge(limit));
    }
  }

  void add(byte[] bytes, int length) {
    received += length;
    expect(received);
    try {
      spool.add(bytes, 0, length);
    } catch (TooLarge | Unavailable e) {
      refuse(e);
    }
    if (purpose.form() == Purpose.Form.RECORDS) {
      measureLines(bytes, length);
    }
  }

  private void measureLines(byte[] bytes, int length) {
    long start = -openLine;
    for (int index = 0; index < length; index++) {
      if (bytes[index] == '\n') {
        longestLine = Math.max(longestLine, index - start);
        start = index + 1L;
      }
    }
    openLine = length - start;
  }

  void brokeOff() {
    refuse(new TenonException(Code.INVALID_REQUEST, "the body broke off before its end"));
  }

  /** Drops what it holds. The first reason counts. */
  void refuse(RuntimeException reason) {
    if (refusal == null) {
      refusal = reason;
    }
    close();
  }

  boolean isTooLarge() {
    return received > limit || refusal instanceof TooLarge;
  }

  /** Its share of the room, once it has all arrived. Null if it is refused. */
  Lane.@Nullable Share share() {
    if (refusal == null) {
      try {
        share = room.shareFor(purpose, spool, Math.max(openLine, longestLine));
      } catch (TooLarge e) {
        refuse(e);
      }
    }
    return share;
  }

  @Override
  public void close() {
    if (share != null) {
      share.close();
    }
    spool.close();
  }
}

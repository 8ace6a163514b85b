package dev.tenon.server.http;

import dev.tenon.server.store.Unavailable;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Lets a request on to its call only when its body has arrived and the heap has room for the work,
 * so a slow sender holds none of that room. Requests wait on their threads: under load, Liberty
 * loses requests that are dispatched from a {@code ReadListener}.
 */
public final class Intake {
  private static final Set<String> WITH_BODY = Set.of("POST", "PUT", "PATCH");
  private static final int PIECE = 1 << 14;

  /** Fewer than the threads that runtime.xml asks for, so that the rest serve small calls. */
  private static final int LONG_WAITS = 96;

  private final Semaphore longWaits = new Semaphore(LONG_WAITS);
  private final Spools spools;
  private final Room room;
  private final int longestText;
  private final Duration longestWait;

  public Intake(Spools spools, Room room, int longestText, Duration longestWait) {
    this.spools = spools;
    this.room = room;
    this.longestText = longestText;
    this.longestWait = longestWait;
  }

  /** The body of a call that takes one, still empty. It must be closed. */
  @Nullable Body open(HttpServletRequest request) {
    if (!WITH_BODY.contains(request.getMethod()) || !request.getServletPath().equals("/api/v1")) {
      return null;
    }
    Purpose purpose = Purpose.of(request);
    long limit = purpose.isOneText() ? longestText : spools.limit();
    Body body = new Body(purpose, limit, spools.open(), room);
    request.setAttribute(Body.ATTRIBUTE, body);
    return body;
  }

  /** Takes the body in and finds room for it, or else leaves the reason in it. */
  void admit(HttpServletRequest request, Body body) {
    long length = request.getContentLengthLong();
    body.expect(length);
    if (length >= 0 && length <= Spools.SHORT) {
      read(request, length, body);
    } else {
      asLongWait(body, () -> read(request, length, body));
    }
    Lane.Share share = body.share();
    if (share == null || share.take(Duration.ZERO)) {
      return;
    }
    if (room.isSmall(share)) {
      await(share, body);
    } else {
      asLongWait(body, () -> await(share, body));
    }
  }

  private void asLongWait(Body body, Runnable wait) {
    if (!longWaits.tryAcquire()) {
      body.refuse(new Unavailable("too many large requests are under way; try again"));
      return;
    }
    try {
      wait.run();
    } finally {
      longWaits.release();
    }
  }

  private void await(Lane.Share share, Body body) {
    if (!share.take(longestWait)) {
      body.refuse(Room.full());
    }
  }

  /** A body that finds the disk full is still read, or a client that is sending would not hear. */
  private static void read(HttpServletRequest request, long length, Body body) {
    long left = length < 0 ? Long.MAX_VALUE : length;
    byte[] piece = new byte[(int) Math.min(left, PIECE)];
    try {
      InputStream in = request.getInputStream();
      while (left > 0 && !body.isTooLarge()) {
        int read = in.read(piece);
        if (read < 0) {
          if (length > 0) {
            body.brokeOff();
          }
          return;
        }
        body.add(piece, read);
        left -= read;
      }
    } catch (IOException e) {
      body.brokeOff();
    }
  }
}

package dev.tenon.server.gateway;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.IntConsumer;
import org.eclipse.jetty.util.thread.SerializedInvoker;
import org.jspecify.annotations.Nullable;

/**
 * The response to one client, written without a thread that waits for it. Every event of a call,
 * the container's too, runs through {@link #inTurn}: one at a time, and without a lock.
 */
final class ClientConnection implements WriteListener, AsyncListener {
  /** So much fits the connection's buffer, so no client can delay its writing. */
  private static final int SHORT = 1 << 14;

  private final AsyncContext async;
  private final ServletOutputStream out;
  private final SerializedInvoker turns = new SerializedInvoker(ClientConnection.class);
  private final Queue<InputStream> unwritten = new ArrayDeque<>();

  final HttpServletResponse response;

  private IntConsumer onClose = status -> {};
  private @Nullable Runnable onWritten;
  private boolean isListening;
  private boolean mayWrite;
  private boolean needsFlush;
  private boolean hasFlushed;
  private boolean isEnding;
  private boolean isClosed;

  ClientConnection(AsyncContext async, HttpServletResponse response) throws IOException {
    this.async = async;
    this.response = response;
    this.out = response.getOutputStream();
    async.setTimeout(0);
    async.addListener(this);
  }

  /** Takes what is told, once, that the response is over: its status, or 499 if the client left. */
  void onClose(IntConsumer listener) {
    onClose = listener;
  }

  /** Runs a step after those that are under way, unless the response is over by then. */
  void inTurn(Runnable step) {
    turns.run(
        () -> {
          if (!isClosed) {
            step.run();
          }
        });
  }

  /** Whether the status and headers can no longer change. */
  boolean hasBegun() {
    return isListening || isEnding;
  }

  /** Whether all that was written has been taken by the connection, and nothing waits for that. */
  boolean isIdle() {
    return unwritten.isEmpty() && !needsFlush && onWritten == null;
  }

  /** Sends bytes at once, and then runs what may produce more. */
  void write(byte[] bytes, Runnable then) {
    if (isClosed || isEnding) {
      return;
    }
    unwritten.add(new ByteArrayInputStream(bytes));
    onWritten = then;
    drain();
  }

  /** Sends the last bytes, and ends the response. */
  void end(InputStream rest, long length) {
    if (isClosed || isEnding) {
      return;
    }
    isEnding = true;
    if (isListening || length > SHORT) {
      unwritten.add(rest);
      drain();
      return;
    }
    try {
      out.write(rest.readNBytes((int) length));
      close(response.getStatus());
    } catch (IOException e) {
      left();
    }
  }

  private void drain() {
    try {
      if (!isListening) {
        isListening = true;
        out.setWriteListener(this);
      }
      while (mayWrite && out.isReady()) {
        InputStream next = unwritten.peek();
        if (next != null) {
          byte[] piece = next.readNBytes(Math.min(next.available(), SHORT));
          if (piece.length == 0) {
            unwritten.remove();
          } else {
            out.write(piece);
          }
          needsFlush = true;
        } else if (needsFlush) {
          // Liberty ignores a response's first flush, which would hold back the first event.
          needsFlush = !hasFlushed;
          hasFlushed = true;
          out.flush();
        } else {
          drained();
          return;
        }
      }
    } catch (IOException | IllegalStateException e) {
      left();
    }
  }

  private void drained() {
    Runnable then = onWritten;
    onWritten = null;
    if (isEnding) {
      close(response.getStatus());
    } else if (then != null) {
      then.run();
    }
  }

  private void left() {
    close(499);
  }

  private void close(int status) {
    if (!isClosed) {
      isClosed = true;
      onClose.accept(status);
      try {
        async.complete();
      } catch (IllegalStateException e) {
        // The container has ended the response already.
      }
    }
  }

  @Override
  public void onWritePossible() {
    inTurn(
        () -> {
          mayWrite = true;
          drain();
        });
  }

  @Override
  public void onError(Throwable failure) {
    inTurn(this::left);
  }

  @Override
  public void onError(AsyncEvent event) {
    inTurn(this::left);
  }

  @Override
  public void onComplete(AsyncEvent event) {
    inTurn(this::left);
  }

  @Override
  public void onTimeout(AsyncEvent event) {
    inTurn(this::left);
  }

  @Override
  public void onStartAsync(AsyncEvent event) {}
}

package dev.tenon.api;

import java.io.OutputStream;
import java.nio.ByteBuffer;

/**
 * One request of a client, with every attempt that its answer takes. The host calls {@link #start}
 * and sends the result upstream. It hands a successful answer to {@link #answer} or, if that is a
 * stream of server-sent events, to {@link #events} and {@link #endOfEvents}. While those ask for
 * another attempt, it calls {@link #askAgain}. The upstream's errors are the host's to pass on.
 *
 * <p>An exchange keeps no request, so that an open stream needs little memory. It is for one thread
 * at a time. Each step may throw {@link ExchangeException}, which ends it.
 */
public interface Exchange {
  /** What follows an attempt. */
  enum Next {
    /** The client's answer has been written. */
    DONE,
    /** The model's answer was rejected, and no more of it has been written. */
    ASK_AGAIN
  }

  /** Compiles the client's request. */
  void start(byte[] request, OutputStream toUpstream);

  /** Judges a whole answer. */
  Next answer(byte[] answer, OutputStream toClient);

  /** Reads the next bytes of a stream, and writes the events that need not be held. */
  void events(ByteBuffer bytes, OutputStream toClient);

  /** Whether the stream has given a whole answer, so that its end need not be awaited for long. */
  boolean hasWholeAnswer();

  /** Judges a stream that has ended, properly or not. */
  Next endOfEvents(OutputStream toClient);

  /** Writes the next attempt's request, given the one that was last sent. */
  void askAgain(byte[] lastRequest, OutputStream toUpstream);

  /** Ends the client's stream with an error. */
  void failEvents(ExchangeException failure, OutputStream toClient);

  /** Ends the client's stream with the error that the upstream gave a later attempt. */
  void failEvents(int status, byte[] upstreamError, OutputStream toClient);

  /** What has happened so far. */
  Counts counts();

  /**
   * The work of an exchange.
   *
   * @param attempts requests to the model
   * @param repairs calls and structured answers that were accepted after a repair
   * @param rejections calls and structured answers that were rejected or withheld
   */
  record Counts(int attempts, int repairs, int rejections) {}
}

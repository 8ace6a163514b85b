package dev.tenon.server.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Exchange;
import dev.tenon.api.ExchangeException;
import dev.tenon.server.http.AdmissionControl;
import dev.tenon.server.http.CostClass;
import dev.tenon.server.http.SpoolStorage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import org.eclipse.jetty.client.Request;
import org.eclipse.jetty.client.Response;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * One client's request, from the first attempt to the last byte of its answer. It holds no thread
 * while it waits, and reads from the upstream only as fast as the client takes the result.
 */
final class ForwardedCall {
  /** What metrics call it. */
  static final String NAME = "gateway";

  /** Only a write shows that a client has left, so a silent stream writes this often. */
  private static final Duration PULSE = Duration.ofSeconds(1);

  /** After so many silent pulses, a stream whose answer is whole is taken to have ended. */
  private static final int LINGER = 2;

  /**
   * The types that pass unread as they come. Others are received whole, because a servlet cannot
   * show a client that a response of unknown length has broken off.
   */
  private static final Pattern STREAMED =
      Pattern.compile("audio/|[^;]*(?:event-?stream|ndjson|jsonl|json-seq)");

  /**
   * A server may close a pooled connection just as it is used again, as llama.cpp does after each
   * stream. That shows at once, and the request is then sent again.
   */
  private static final Duration AT_ONCE = Duration.ofSeconds(2);

  private static final int MOST_RESENDS = 2;

  /** What is done with the body of an attempt's response. */
  private enum Handling {
    /** It is received whole, and then judged or passed on. */
    COLLECT,
    /** It goes through the exchange as events. */
    RELAY,
    /** It is passed on as it comes. */
    COPY
  }

  private final ClientConnection client;
  private final Upstreams upstreams;
  private final AdmissionControl admission;
  private final Upstream upstream;
  private final @Nullable Exchange exchange;

  private OutgoingRequest outgoing;
  private @Nullable Request attempt;
  private Handling handling = Handling.COLLECT;
  private SpoolStorage.Spool answer;
  private Scheduler.@Nullable Task pulse;
  private boolean hasWritten;
  private int silentPulses;
  private long sentAt;
  private boolean mayMeetClosedConnection;
  private int resends;

  /** The last argument is told the status when all is over. */
  ForwardedCall(
      OutgoingRequest outgoing,
      ClientConnection client,
      Upstreams upstreams,
      AdmissionControl admission,
      IntConsumer onEnd) {
    this.outgoing = outgoing;
    this.client = client;
    this.upstreams = upstreams;
    this.admission = admission;
    this.upstream = outgoing.upstream();
    this.exchange = outgoing.exchange();
    this.answer = upstreams.spools.open();
    client.onClose(onEnd.andThen(status -> release()));
  }

  void start() {
    upstream.metrics().open.incrementAndGet();
    step(this::send);
  }

  private void step(Runnable step) {
    client.inTurn(
        () -> {
          try {
            step.run();
          } catch (RuntimeException | OutOfMemoryError e) {
            fail(GatewayFailures.of(e));
          }
        });
  }

  /** Runs a step, unless its attempt has been given up. */
  private void step(Request of, Runnable step) {
    step(
        () -> {
          if (of.equals(attempt)) {
            step.run();
          }
        });
  }

  private void send() {
    Request request = outgoing.toJetty(upstreams);
    attempt = request;
    handling = Handling.COLLECT;
    silentPulses = 0;
    sentAt = System.nanoTime();
    mayMeetClosedConnection = false;
    request
        .onRequestBegin(
            begun -> {
              boolean isReused =
                  begun.getConnection() instanceof Connection used && used.getMessagesIn() > 0;
              step(request, () -> mayMeetClosedConnection = isReused);
            })
        .onResponseHeaders(response -> step(request, () -> begin(response)))
        .onResponseContentAsync(
            (response, chunk, more) -> {
              // The chunk is valid only during this call, and the step may run later.
              byte[] bytes = BufferUtil.toArray(chunk.getByteBuffer());
              step(request, () -> take(bytes, more));
            })
        .send(
            result -> step(request, () -> end(result.getResponse(), result.getResponseFailure())));
  }

  private void begin(Response response) {
    mayMeetClosedConnection = false;
    HttpFields headers = response.getHeaders();
    if (HttpStatus.isRedirection(response.getStatus()) && headers.contains(HttpHeader.LOCATION)) {
      // Passed on, it would lead the client's SDK past the gateway.
      throw ExchangeException.upstream(
          "the upstream answered with a redirect, and none is followed; correct its URL");
    }
    if (!HttpStatus.isSuccess(response.getStatus()) || outgoing.method().equals("HEAD")) {
      return;
    }
    String type =
        requireNonNullElse(headers.get(HttpHeader.CONTENT_TYPE), "").toLowerCase(Locale.ROOT);
    if (exchange != null && type.startsWith("text/event-stream")) {
      handling = Handling.RELAY;
    } else if (exchange == null && STREAMED.matcher(type).lookingAt()) {
      handling = Handling.COPY;
    }
    if (handling != Handling.COLLECT && !client.hasBegun()) {
      head(response);
      client.response.setHeader("X-Accel-Buffering", "no");
      client.write(new byte[0], () -> {});
      if (handling == Handling.RELAY) {
        schedulePulse();
      }
    }
  }

  private void head(Response response) {
    client.response.setStatus(response.getStatus());
    ForwardedHeaders.down(response.getHeaders(), client.response);
  }

  private void take(byte[] bytes, Runnable more) {
    silentPulses = 0;
    switch (handling) {
      case COPY -> write(bytes, more);
      case RELAY ->
          write(events(out -> requireNonNull(exchange).events(ByteBuffer.wrap(bytes), out)), more);
      case COLLECT -> {
        int limit = admission.longestText(CostClass.EXCHANGE);
        if (exchange != null && answer.size() + bytes.length > limit) {
          throw ExchangeException.upstream(
              "the upstream's answer is larger than the limit of " + limit + " bytes");
        }
        answer.add(bytes, 0, bytes.length);
        more.run();
      }
    }
  }

  /** The events that some work writes. If it fails, those before the fault are still sent. */
  private byte[] events(Consumer<OutputStream> work) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      work.accept(out);
    } catch (ExchangeException e) {
      write(out.toByteArray(), () -> {});
      throw e;
    }
    return out.toByteArray();
  }

  private void write(byte[] bytes, Runnable more) {
    if (bytes.length == 0) {
      more.run();
    } else {
      hasWritten = true;
      client.write(bytes, more);
    }
  }

  private void end(Response response, @Nullable Throwable failure) {
    attempt = null;
    if (handling == Handling.RELAY
        && (failure == null || requireNonNull(exchange).hasWholeAnswer())) {
      endEvents();
    } else if (failure instanceof IOException
        && mayMeetClosedConnection
        && System.nanoTime() - sentAt < AT_ONCE.toNanos()
        && resends++ < MOST_RESENDS) {
      send();
    } else if (failure != null) {
      fail(GatewayFailures.ofConnection(failure, upstream));
    } else if (handling == Handling.COPY) {
      finish(new byte[0]);
    } else if (client.hasBegun()) {
      // A later attempt of a stream was answered with something else.
      int status = HttpStatus.isSuccess(response.getStatus()) ? 502 : response.getStatus();
      finish(
          admission.withBytes(
              CostClass.EXCHANGE,
              answer,
              error -> events(out -> requireNonNull(exchange).failEvents(status, error, out))));
    } else if (exchange != null
        && HttpStatus.isSuccess(response.getStatus())
        && judge(exchange) == Exchange.Next.ASK_AGAIN) {
      askAgain(exchange);
    } else {
      head(response);
      countAttempts();
      boolean isHead = outgoing.method().equals("HEAD");
      client.response.setContentLengthLong(
          isHead ? response.getHeaders().getLongField(HttpHeader.CONTENT_LENGTH) : answer.size());
      client.end(answer.read(1), answer.size());
    }
  }

  private void endEvents() {
    Exchange streamed = requireNonNull(exchange);
    ByteArrayOutputStream last = new ByteArrayOutputStream();
    if (streamed.endOfEvents(last) == Exchange.Next.DONE) {
      finish(last.toByteArray());
    } else {
      write(last.toByteArray(), () -> {});
      // In a step of its own, since that write may have found that the client has left.
      step(() -> askAgain(streamed));
    }
  }

  /** Puts what the client gets in the place of the upstream's answer. */
  private Exchange.Next judge(Exchange whole) {
    try (SpoolStorage.Spool received = answer) {
      answer = upstreams.spools.open();
      return admission.withBytes(
          CostClass.EXCHANGE, received, bytes -> whole.answer(bytes, answer.output()));
    }
  }

  private void askAgain(Exchange rejected) {
    try (SpoolStorage.Spool last = outgoing.body()) {
      outgoing = outgoing.again(upstreams.spools.open());
      boolean unused =
          admission.withBytes(
              CostClass.EXCHANGE,
              last,
              bytes -> {
                rejected.askAgain(bytes, outgoing.body().output());
                return true;
              });
    }
    resends = 0;
    send();
  }

  private void schedulePulse() {
    pulse = upstreams.schedule(() -> step(this::pulse), PULSE);
  }

  private void pulse() {
    schedulePulse();
    if (!client.isIdle()) {
      return;
    }
    if (attempt != null
        && ++silentPulses >= LINGER
        && handling == Handling.RELAY
        && requireNonNull(exchange).hasWholeAnswer()) {
      abortAttempt();
      endEvents();
    } else if (!hasWritten) {
      client.write(outgoing.keepAlive(), () -> {});
    }
    hasWritten = false;
  }

  private void fail(ExchangeException failure) {
    abortAttempt();
    if (!client.hasBegun()) {
      countAttempts();
      finish(
          GatewayFailures.head(
              failure, upstream.forms().error(outgoing.target().path(), failure), client.response));
      return;
    }
    if (exchange == null) {
      String body = new String(upstream.forms().error(outgoing.target().path(), failure), UTF_8);
      finish(("\n\nevent: error\ndata: " + body + "\n\n").getBytes(UTF_8));
      return;
    }
    ByteArrayOutputStream error = new ByteArrayOutputStream();
    try {
      exchange.failEvents(failure, error);
    } finally {
      finish(error.toByteArray());
    }
  }

  private void countAttempts() {
    if (exchange != null && exchange.counts().attempts() > 0) {
      client.response.setIntHeader("Tenon-Attempts", exchange.counts().attempts());
    }
  }

  private void finish(byte[] last) {
    client.end(new ByteArrayInputStream(last), last.length);
  }

  private void abortAttempt() {
    Request open = attempt;
    attempt = null;
    if (open != null) {
      var unused = open.abort(new CancellationException());
    }
  }

  private void release() {
    abortAttempt();
    if (pulse != null) {
      pulse.cancel();
    }
    upstream.metrics().open.decrementAndGet();
    if (exchange != null) {
      upstream.metrics().count(exchange.counts());
    }
    outgoing.body().close();
    answer.close();
  }
}

package dev.tenon.server.gateway;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Exchange;
import dev.tenon.server.http.SpoolStorage;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.client.ByteBufferRequestContent;
import org.eclipse.jetty.client.InputStreamRequestContent;
import org.eclipse.jetty.client.Request;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.jspecify.annotations.Nullable;

/**
 * What is sent upstream.
 *
 * @param exchange null if the request and its answer pass unread
 */
record OutgoingRequest(
    Upstream upstream,
    String method,
    Target target,
    HttpFields headers,
    SpoolStorage.Spool body,
    @Nullable Exchange exchange) {
  private static final String IDEMPOTENCY_KEY = "Idempotency-Key";
  private static final int PIECE = 1 << 14;

  /** The next attempt. Under the same idempotency key it would get the same answer. */
  OutgoingRequest again(SpoolStorage.Spool next) {
    String key = headers.get(IDEMPOTENCY_KEY);
    HttpFields others =
        key == null ? headers : HttpFields.build(headers).put(IDEMPOTENCY_KEY, key + "-r");
    return new OutgoingRequest(upstream, method, target, others, next, exchange);
  }

  byte[] keepAlive() {
    return upstream
        .forms()
        .keepAlive(target.path(), requireNonNullElse(headers.get(HttpHeader.USER_AGENT), ""));
  }

  Request toJetty(Upstreams client) {
    Request request =
        client
            .newRequest(target.uri())
            .method(method)
            .idleTimeout(upstream.timeout().toSeconds(), TimeUnit.SECONDS)
            .headers(all -> all.add(headers));
    if (body.size() == 0) {
      return request;
    }
    return request
        .headers(all -> all.put(HttpHeader.CONTENT_LENGTH, body.size()))
        .body(
            body.inMemory()
                .<Request.Content>map(bytes -> new ByteBufferRequestContent((String) null, bytes))
                // The client holds the stream until the answer ends, so it gets no buffer.
                .orElseGet(() -> new InputStreamRequestContent(null, body.read(1), PIECE)));
  }
}

package dev.tenon.server.gateway;

import dev.tenon.server.http.SpoolStorage;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.jetty.client.HttpClient;
import org.eclipse.jetty.client.ProxyAuthenticationProtocolHandler;
import org.eclipse.jetty.client.Request;
import org.eclipse.jetty.client.WWWAuthenticationProtocolHandler;
import org.eclipse.jetty.http.HttpCookieStore;
import org.eclipse.jetty.io.ByteBufferPool;
import org.eclipse.jetty.io.RetainableByteBuffer;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/** The configured upstreams, and the one HTTP client that calls them. */
public final class Upstreams implements AutoCloseable {
  /** Its messages may quote a URL, with a key in its query. A strong reference keeps the level. */
  private static final Logger JETTY = Logger.getLogger("org.eclipse.jetty");

  private static final int HEADER_BYTES = 64 << 10;

  private final Map<String, Upstream> byName;
  private final HttpClient client = new HttpClient();

  /** Holds requests while the model answers, and answers until the client has them. */
  final SpoolStorage spools;

  public Upstreams(Map<String, Upstream> byName, SpoolStorage spools) {
    this.byName = Collections.unmodifiableMap(byName);
    this.spools = spools;
    if (!byName.isEmpty()) {
      start();
    }
  }

  private void start() {
    JETTY.setLevel(Level.OFF);
    client.setName("tenon-gateway");
    client.setByteBufferPool(new UnsharedBuffers());
    client.setFollowRedirects(false);
    // One client's cookies must not be sent for another.
    client.setHttpCookieStore(new HttpCookieStore.Empty());
    client.setUserAgentField(null);
    client.setDefaultRequestContentType(null);
    // Each open stream has a connection to itself, and none must wait for another to end.
    client.setMaxConnectionsPerDestination(1 << 16);
    client.setMaxRequestsQueuedPerDestination(1 << 16);
    client.setMaxRequestHeadersSize(HEADER_BYTES);
    client.setMaxResponseHeadersSize(HEADER_BYTES);
    LifeCycle.start(client);
    // A challenge is the caller's to answer.
    client.getProtocolHandlers().remove(WWWAuthenticationProtocolHandler.NAME);
    client.getProtocolHandlers().remove(ProxyAuthenticationProtocolHandler.NAME);
  }

  public Set<String> names() {
    return byName.keySet();
  }

  @Nullable Upstream named(String name) {
    return byName.get(name);
  }

  Request newRequest(URI uri) {
    return client.newRequest(uri);
  }

  /** Runs a task after a while, on a thread that may do real work. */
  Scheduler.Task schedule(Runnable task, Duration delay) {
    return client.getScheduler().schedule(() -> client.getExecutor().execute(task), delay);
  }

  @Override
  public void close() {
    LifeCycle.stop(client);
  }

  /**
   * When a response fails, Jetty 12.1 may clear a buffer that it has given back to its pool, and so
   * drop a part of another client's answer. No buffer is therefore used twice. All are on the heap,
   * since direct ones, which TLS asks for, are slow to make and to free.
   */
  private static final class UnsharedBuffers extends ByteBufferPool.NonPooling {
    @Override
    public RetainableByteBuffer.Mutable acquire(int size, boolean direct) {
      return super.acquire(size, false);
    }
  }
}

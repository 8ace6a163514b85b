package dev.tenon.it.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A model server on loopback, which answers as the running test tells it to. */
final class LoopbackUpstream implements AutoCloseable {
  record Arrival(String method, String url, Headers headers, String body) {}

  /** It may leave the exchange open, which then holds no thread. */
  interface Script {
    void answer(HttpExchange exchange, int earlier) throws Exception;
  }

  final List<Arrival> arrived = Collections.synchronizedList(new ArrayList<>());
  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private volatile Script script;

  LoopbackUpstream() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 4096);
    server.setExecutor(threads);
    server.createContext("/", this::serve);
    server.start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  void follows(Script next) {
    arrived.clear();
    script = next;
  }

  private void serve(HttpExchange exchange) throws IOException {
    String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    int earlier = arrived.size();
    arrived.add(
        new Arrival(
            exchange.getRequestMethod(),
            exchange.getRequestURI().toString(),
            exchange.getRequestHeaders(),
            body));
    try {
      script.answer(exchange, earlier);
    } catch (Exception e) {
      // The server closes the connection, without ending the response.
      throw new IOException(e);
    }
  }

  /** Sends JSON that is written with single quotes. */
  static void json(HttpExchange exchange, int status, String json) throws IOException {
    byte[] body = json.replace('\'', '"').getBytes(UTF_8);
    exchange.getResponseHeaders().set("Content-Type", "application/json");
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
    exchange.close();
  }

  /** Sends events, and starts the stream if these are its first. */
  static void events(HttpExchange exchange, String... data) throws IOException {
    if (exchange.getResponseCode() < 0) {
      exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
      exchange.sendResponseHeaders(200, 0);
    }
    for (String each : data) {
      exchange
          .getResponseBody()
          .write(("data: " + each.replace('\'', '"') + "\n\n").getBytes(UTF_8));
    }
    exchange.getResponseBody().flush();
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}

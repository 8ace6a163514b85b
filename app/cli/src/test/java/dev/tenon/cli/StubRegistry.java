package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A local server that records requests, and gives the answer that it is told to. */
final class StubRegistry implements AutoCloseable {
  record Request(String line, String authorization, String body) {}

  final List<Request> requests = new CopyOnWriteArrayList<>();
  volatile int status = 201;
  volatile String body = "{\"outcome\":\"created\"}";
  volatile byte[] export = {};
  volatile String location = "";
  private final HttpServer server = HttpServer.create();

  StubRegistry() throws IOException {
    bind(9300);
    server.createContext(
        "/",
        exchange -> {
          requests.add(
              new Request(
                  exchange.getRequestMethod() + " " + exchange.getRequestURI(),
                  exchange.getRequestHeaders().getFirst("Authorization"),
                  new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
          exchange.getResponseHeaders().add("Location", location);
          exchange.sendResponseHeaders(status, 0);
          exchange
              .getResponseBody()
              .write(
                  exchange.getRequestURI().getPath().endsWith("/export")
                      ? export
                      : body.getBytes(UTF_8));
          exchange.close();
        });
    server.start();
  }

  private void bind(int port) throws IOException {
    try {
      server.bind(new InetSocketAddress("localhost", port), 0);
    } catch (BindException taken) {
      if (port == 9309) {
        throw taken;
      }
      bind(port + 1);
    }
  }

  String address() {
    return "http://localhost:" + server.getAddress().getPort();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}

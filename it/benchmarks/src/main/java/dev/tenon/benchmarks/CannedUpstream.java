package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.Invocable;

/** A model server on loopback that costs little: the first segment of a path names its answer. */
final class CannedUpstream implements AutoCloseable {
  private final org.eclipse.jetty.server.Server server = new org.eclipse.jetty.server.Server();
  private final ServerConnector connector = new ServerConnector(server, 1, 1);
  private final Map<String, BiConsumer<Response, Callback>> answers = new ConcurrentHashMap<>();

  CannedUpstream() {
    connector.setHost("127.0.0.1");
    server.addConnector(connector);
    server.setHandler(
        new Handler.Abstract.NonBlocking() {
          @Override
          public boolean handle(Request request, Response response, Callback done) {
            String path = request.getHttpURI().getPath();
            var answer = requireNonNull(answers.get(path.substring(1, path.indexOf('/', 1))));
            Content.Source.consumeAll(
                request,
                Callback.from(
                    Invocable.InvocationType.NON_BLOCKING,
                    () -> answer.accept(response, done),
                    done::failed));
            return true;
          }
        });
    LifeCycle.start(server);
  }

  String url() {
    return "http://127.0.0.1:" + connector.getLocalPort();
  }

  /** Answers in one write. */
  void answer(String name, String type, String body) {
    ByteBuffer bytes = BufferUtil.toDirectBuffer(body, UTF_8);
    answers.put(
        name,
        (response, done) -> {
          response.getHeaders().put("Content-Type", type);
          response.write(true, bytes.slice(), done);
        });
  }

  /** Sends the first event, and the rest only when that future is done. */
  void stream(String name, String first, CompletableFuture<?> resumed, String rest) {
    answers.put(
        name,
        (response, done) -> {
          response.getHeaders().put("Content-Type", "text/event-stream");
          Runnable end = () -> Content.Sink.write(response, true, rest, done);
          Content.Sink.write(
              response,
              false,
              first,
              Callback.from(
                  () -> {
                    var unused = resumed.thenRun(end);
                  },
                  done::failed));
        });
  }

  @Override
  public void close() {
    LifeCycle.stop(server);
  }
}

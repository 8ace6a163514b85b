package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.benchmarks.FaultScript.Kind;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.component.LifeCycle;

/** A model server on loopback that does to each request what its {@link FaultScript} says. */
final class FaultyUpstream implements AutoCloseable {
  /** The tool's name, or the alias that the gateway has given it. */
  private static final Pattern TOOL = Pattern.compile("shop[\\w/]+");

  /** The id of each call. A request that holds it is a further attempt. */
  private static final String CALL = "call_of_the_model";

  private final org.eclipse.jetty.server.Server server = new org.eclipse.jetty.server.Server();
  private final ServerConnector connector = new ServerConnector(server, 1, 1);
  private final AtomicInteger answering = new AtomicInteger();
  private final String marker;
  private final String key;
  private final Consumer<String> wrong;

  /** The last argument is told what the gateway does wrong. */
  FaultyUpstream(String marker, String key, Consumer<String> wrong) {
    this.marker = marker;
    this.key = key;
    this.wrong = wrong;
    connector.setHost("127.0.0.1");
    server.addConnector(connector);
    server.setHandler(
        new Handler.Abstract() {
          @Override
          public boolean handle(Request request, Response response, Callback done)
              throws InterruptedException {
            answering.incrementAndGet();
            try {
              answer(request, response);
              done.succeeded();
            } catch (IOException e) {
              request.getConnectionMetaData().getConnection().getEndPoint().close();
              done.failed(new Request.Handler.AbortException(e));
            } finally {
              answering.decrementAndGet();
            }
            return true;
          }
        });
    LifeCycle.start(server);
  }

  String url() {
    return "http://127.0.0.1:" + connector.getLocalPort();
  }

  int connections() {
    return connector.getConnectedEndPoints().size();
  }

  boolean isIdle() {
    return answering.get() == 0;
  }

  /** Throws {@link IOException} to break off, or if the gateway has. */
  private void answer(Request request, Response response) throws IOException, InterruptedException {
    String asked = Content.Source.asString(request, UTF_8);
    FaultScript script = FaultScript.in(asked);
    Kind kind = script.kind();
    boolean isFirst = !asked.contains(CALL);
    SplittableRandom random = new SplittableRandom(31 * script.number() + asked.length());
    if (request.getHeaders().stream().noneMatch(header -> header.getValue().contains(key))) {
      wrong.accept("a request came without the key");
    }
    response.getHeaders().put("X-Request-Id", script.id());
    OutputStream out = Content.Sink.asOutputStream(response);
    if (kind == Kind.CLOSES_UNANSWERED) {
      throw new IOException("as scripted");
    } else if (kind == Kind.RATE_LIMITED) {
      response.setStatus(kind.status);
      out.write(
          ("{\"error\":{\"message\":\"" + script.id() + " " + marker + "\"}}").getBytes(UTF_8));
      return;
    } else if (kind == Kind.SLOW || kind == Kind.CLIENT_LEAVES_BEFORE) {
      Thread.sleep(100 + random.nextInt(200));
    }
    response
        .getHeaders()
        .put("Content-Type", script.isStreamed() ? "text/event-stream" : "application/json");
    List<String> pieces = pieces(script, asked, isFirst, random);
    int fault = random.nextInt(Math.max(1, pieces.size() - 1));
    for (int at = 0; at < pieces.size(); at++) {
      String piece = pieces.get(at);
      String end = script.isStreamed() ? "\n\n" : "";
      if (at == fault) {
        String start = piece.substring(0, piece.length() - 1 - random.nextInt(20));
        if (kind == Kind.MALFORMED) {
          piece = start + marker;
        } else if (kind == Kind.BREAKS_OFF
            || kind == Kind.SILENT
            || (kind == Kind.BREAKS_OFF_IN_SECOND_ATTEMPT && !isFirst)) {
          out.write(start.getBytes(UTF_8));
          Thread.sleep(kind == Kind.SILENT ? 4000 : 0);
          throw new IOException("as scripted");
        } else if (kind == Kind.SLOW) {
          // A few are slow enough to need a keep-alive.
          Thread.sleep(random.nextInt(10) == 0 ? 2200 : 50);
        }
      }
      if (script.isStreamed() && kind.status == 0 && at == pieces.size() - 1) {
        stall(out);
      }
      out.write((piece + end).getBytes(UTF_8));
    }
  }

  /** The events, or the whole answer as one piece. */
  private List<String> pieces(
      FaultScript script, String asked, boolean isFirst, SplittableRandom random) {
    String name = TOOL.matcher(asked).results().map(MatchResult::group).findFirst().orElseThrow();
    String arguments = script.arguments(marker);
    Kind kind = script.kind();
    if (kind == Kind.SLIP) {
      arguments = arguments.replace(":3,", ":\"3\",");
    } else if (kind == Kind.BAD_CALL_ALWAYS
        || (isFirst && (kind == Kind.BAD_CALL_ONCE || kind == Kind.BREAKS_OFF_IN_SECOND_ATTEMPT))) {
      switch (random.nextInt(7)) {
        case 0 -> arguments = arguments.replace(":3,", ":11,");
        case 1 -> arguments = arguments.replace(":3,", ":2.5,");
        case 2 -> arguments = arguments.replace(":3,", ":\"" + marker + "\",");
        case 3 -> arguments = arguments.replace("\"count\":3,", "");
        case 4 -> arguments = arguments.replace(":3,", ":3,\"" + marker + "\":1,");
        case 5 -> arguments = arguments.replace("order-", marker + " order-");
        default -> name = marker;
      }
    }
    int half = random.nextInt(arguments.length());
    // A whole answer must be too large for the sockets' buffers if a client is to leave during it.
    String text =
        "About "
            + script.id()
            + " ".repeat(kind == Kind.CLIENT_LEAVES_DURING && !script.isStreamed() ? 1 << 20 : 0);
    List<String> pieces = new ArrayList<>();
    for (String template :
        script.isStreamed() ? script.api().events() : List.of(script.api().answer)) {
      pieces.add(
          template
              .replace("$ID", script.id())
              .replace("$CALL", CALL)
              .replace("$NAME", name)
              .replace("$OBJECT", arguments)
              .replace("$HEAD", arguments.substring(0, half).replace("\"", "\\\""))
              .replace("$TAIL", arguments.substring(half).replace("\"", "\\\""))
              .replace("$TEXT", text));
    }
    return pieces;
  }

  /** Keeps a stream open until the gateway cancels it, as it must once its client has left. */
  private void stall(OutputStream out) throws IOException, InterruptedException {
    for (Instant end = Instant.now().plusSeconds(20); Instant.now().isBefore(end); ) {
      out.write(": ping\n\n".getBytes(UTF_8));
      Thread.sleep(50);
    }
    wrong.accept("a stream was not cancelled after its client had left");
  }

  @Override
  public void close() {
    LifeCycle.stop(server);
  }
}

package dev.tenon.server.gateway;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Caller;
import dev.tenon.api.Exchange;
import dev.tenon.api.ExchangeException;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.server.http.AccessPolicy;
import dev.tenon.server.http.AdmissionControl;
import dev.tenon.server.http.CallMetrics;
import dev.tenon.server.http.CostClass;
import dev.tenon.server.http.ProblemDocument;
import dev.tenon.server.http.RequestBody;
import dev.tenon.server.http.Responses;
import dev.tenon.server.http.SpoolStorage;
import jakarta.inject.Inject;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.microprofile.jwt.JsonWebToken;

/**
 * Takes a request for an upstream, has it compiled, and leaves the rest to a {@link ForwardedCall}.
 */
@WebServlet(
    name = AccessPolicy.GATEWAY,
    urlPatterns = GatewayServlet.ROOT + "*",
    asyncSupported = true)
public class GatewayServlet extends HttpServlet {
  static final String ROOT = "/gateway/";
  private static final long serialVersionUID = 1;

  /** TRACE would echo the vendor's key. */
  private static final List<String> METHODS =
      List.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS");

  private static final String HOST_VALUES = "Tenon-Host-Values";

  @Inject transient Upstreams upstreams;
  @Inject transient AdmissionControl admission;
  @Inject transient CallMetrics meters;
  @Inject transient Tenon engine;
  @Inject AccessPolicy access;

  @Override
  protected void service(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    long start = System.nanoTime();
    request.setAttribute(CallMetrics.CALL, ForwardedCall.NAME);
    // The path as it was written, so that the upstream gets the same.
    String root = request.getContextPath() + ROOT;
    String asked =
        request.getRequestURI().startsWith(root)
            ? request.getRequestURI().substring(root.length())
            : "";
    int slash = asked.contains("/") ? asked.indexOf('/') : asked.length();
    Upstream upstream = upstreams.named(asked.substring(0, slash));
    if (upstream == null) {
      RequestBody.of(request).discard(CostClass.FORWARDING);
      String known =
          upstreams.names().isEmpty()
              ? "set TENON_UPSTREAM_NAME_URL and TENON_UPSTREAM_NAME_PROFILE"
              : "use " + String.join(", ", upstreams.names());
      Responses.send(ProblemDocument.of(404, "no upstream has that name; " + known), response);
      return;
    }
    String rest = asked.substring(slash);
    SpoolStorage.Spool sent = upstreams.spools.open();
    ForwardedCall call;
    try {
      OutgoingRequest outgoing = prepare(request, upstream, rest, sent);
      call =
          new ForwardedCall(
              outgoing,
              new ClientConnection(request.startAsync(), response),
              upstreams,
              admission,
              status -> meters.called(ForwardedCall.NAME, status, System.nanoTime() - start));
    } catch (RuntimeException | OutOfMemoryError e) {
      sent.close();
      RequestBody.of(request).discard(CostClass.FORWARDING);
      ExchangeException failure = GatewayFailures.of(e);
      response
          .getOutputStream()
          .write(GatewayFailures.head(failure, upstream.forms().error(rest, failure), response));
      return;
    }
    request.setAttribute(CallMetrics.CALL, CallMetrics.TIMED_LATER);
    call.start();
  }

  private OutgoingRequest prepare(
      HttpServletRequest request, Upstream upstream, String rest, SpoolStorage.Spool sent)
      throws IOException {
    String method = request.getMethod();
    if (!METHODS.contains(method)) {
      throw new ExchangeException(
          405, "method_not_allowed", "the method must be one of " + String.join(", ", METHODS));
    }
    boolean dropsKeys = access == AccessPolicy.TOKENS || upstream.key() != null;
    Target target = Target.of(upstream.url(), rest, request.getQueryString(), dropsKeys);
    Exchange exchange =
        upstream
            .gateway()
            .get()
            .exchange(method, target.path(), hostValues(request), caller(request))
            .orElse(null);
    RequestBody body = RequestBody.of(request);
    if (exchange == null) {
      body.admit(CostClass.FORWARDING);
      body.stream().transferTo(sent.output());
    } else if (!requireNonNullElse(request.getHeader("Content-Encoding"), "identity")
        .equalsIgnoreCase("identity")) {
      throw new ExchangeException(
          415,
          "unsupported_media_type",
          "the request is compressed, so its tools cannot be read; send it without Content-Encoding");
    } else {
      body.admit(CostClass.EXCHANGE);
      exchange.start(body.bytes(), sent.output());
    }
    return new OutgoingRequest(
        upstream,
        method,
        target,
        ForwardedHeaders.up(request, upstream, target.path(), dropsKeys),
        sent,
        exchange);
  }

  private Map<String, JsonValue> hostValues(HttpServletRequest request) {
    String header = request.getHeader(HOST_VALUES);
    if (header == null) {
      return Map.of();
    }
    String cause = "";
    try {
      // A header's bytes arrive as one character each.
      if (engine.parse(header.getBytes(ISO_8859_1)) instanceof JsonObject values) {
        return values;
      }
    } catch (TenonException e) {
      cause = "; it is " + e.problem().detail();
    }
    throw new ExchangeException(
        400, "invalid_request", HOST_VALUES + " must be a JSON object" + cause);
  }

  /** Rules run on other threads, where the container no longer knows the caller. */
  private static Caller caller(HttpServletRequest request) {
    return request.getUserPrincipal() instanceof JsonWebToken token
        ? Caller.of(token.getName(), token.getGroups(), request.getRequestId())
        : Caller.of(null, Set.of(), request.getRequestId());
  }
}

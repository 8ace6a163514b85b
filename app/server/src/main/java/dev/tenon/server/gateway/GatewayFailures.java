package dev.tenon.server.gateway;

import dev.tenon.api.ExchangeException;
import dev.tenon.server.http.ProblemDocument;
import jakarta.servlet.http.HttpServletResponse;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.concurrent.TimeoutException;
import java.util.logging.Logger;
import javax.net.ssl.SSLException;

/** Words the gateway's failures. Other programs' messages may quote a request, so none is used. */
final class GatewayFailures {
  private static final Logger LOG = Logger.getLogger(GatewayFailures.class.getName());

  private GatewayFailures() {}

  /** A failure in Tenon's own work. */
  static ExchangeException of(Throwable failure) {
    if (failure instanceof ExchangeException worded) {
      if (worded.status() == 500) {
        LOG.warning(worded.getMessage());
      }
      return worded;
    }
    ProblemDocument problem = ProblemDocument.of(failure);
    return new ExchangeException(problem.status(), problem.code(), problem.detail());
  }

  /** A failure of the connection to the upstream. */
  static ExchangeException ofConnection(Throwable failure, Upstream upstream) {
    if (failure instanceof TimeoutException) {
      return new ExchangeException(
          504,
          "upstream_timeout",
          "the upstream was silent for " + upstream.timeout().toSeconds() + " seconds");
    }
    if (failure instanceof SSLException) {
      return ExchangeException.upstream(
          "the TLS connection to the upstream failed; its certificate may not be trusted");
    }
    if (failure instanceof UnknownHostException) {
      return ExchangeException.upstream("the upstream's host name is not known");
    }
    return ExchangeException.upstream(
        failure instanceof ConnectException
                || failure instanceof NoRouteToHostException
                || failure instanceof SocketTimeoutException
            ? "the upstream cannot be reached"
            : "the upstream's answer broke off before its end");
  }

  /** Sets the status and headers of an error with this body, and returns the body. */
  static byte[] head(ExchangeException failure, byte[] body, HttpServletResponse response) {
    response.setStatus(failure.status());
    response.setContentType("application/json");
    response.setContentLength(body.length);
    if (failure.status() == 503) {
      response.setHeader("Retry-After", "5");
    } else if (failure.status() < 500) {
      response.setHeader("X-Should-Retry", "false");
    }
    return body;
  }
}

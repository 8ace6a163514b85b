package dev.tenon.server.http;

import jakarta.inject.Inject;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebFilter;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;

/** Runs for every path in the WAR. It checks access, times the call, and catches failures. */
@WebFilter(value = "/*", asyncSupported = true)
public class EntryFilter extends HttpFilter {
  private static final long serialVersionUID = 1;

  @Inject AccessPolicy access;
  @Inject transient CallMetrics meters;
  @Inject transient AdmissionControl admission;

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException {
    long start = System.nanoTime();
    try {
      Optional<ProblemDocument> refusal = access.refusal(request, response);
      if (refusal.isPresent()) {
        Responses.send(refusal.get(), response);
      } else {
        serve(request, response, chain);
      }
    } finally {
      String call = request.getAttribute(CallMetrics.CALL) instanceof String name ? name : "other";
      if (!call.equals(CallMetrics.TIMED_LATER)) {
        meters.called(call, response.getStatus(), System.nanoTime() - start);
      }
    }
  }

  private void serve(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException {
    RequestBody body = new RequestBody(request, admission);
    try (body) {
      chain.doFilter(request, response);
    } catch (ServletException | RuntimeException e) {
      // The container would log the message, which may quote the request. Once the response is
      // under way, only the client's connection can fail.
      if (!response.isCommitted()) {
        response.reset();
        Responses.send(FailureLog.report(e), response);
      }
    }
  }
}

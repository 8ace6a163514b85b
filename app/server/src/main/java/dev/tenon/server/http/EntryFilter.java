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
import java.util.regex.Pattern;

/** Runs for every path in the WAR. It checks access, times the call, and catches failures. */
@WebFilter(value = "/*", asyncSupported = true)
public class EntryFilter extends HttpFilter {
  private static final long serialVersionUID = 1;

  /** The spellings of a path that Servlet 6.0 calls suspicious. */
  private static final Pattern AMBIGUOUS =
      Pattern.compile("(?i)%(?:2[3ef]|5c|[01][0-9a-f]|7f)|[\\\\#]|/\\.{0,2};");

  @Inject AccessPolicy access;
  @Inject transient CallMetrics meters;
  @Inject transient AdmissionControl admission;

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException {
    long start = System.nanoTime();
    try {
      Optional<ProblemDocument> refusal =
          isAmbiguous(request)
              ? Optional.of(
                  ProblemDocument.of(
                      400,
                      "the path has an encoded /, \\, . or #, a control character, or a segment that is only a parameter"))
              : access.refusal(request, response);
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

  /** The gateway forwards a path as it was written, and has its own check. */
  private static boolean isAmbiguous(HttpServletRequest request) {
    String path = request.getRequestURI();
    return !PlainPath.isPlain(path)
        && AMBIGUOUS.matcher(path).find()
        && !AccessPolicy.GATEWAY.equals(request.getHttpServletMapping().getServletName());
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

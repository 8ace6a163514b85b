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

/** Stands before everything in the WAR: keeps strangers out, and failures' messages in. */
@WebFilter("/*")
public class Gate extends HttpFilter {
  private static final long serialVersionUID = 1;
  private static final String SPOOL = "dev.tenon.spool";

  @Inject Access access;
  @Inject transient Meters meters;
  @Inject transient Intake intake;

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException {
    long start = System.nanoTime();
    try {
      Optional<ProblemDocument> refusal = access.refusal(request, response);
      if (refusal.isPresent()) {
        Answers.send(refusal.get(), response);
      } else {
        serve(request, response, chain);
      }
    } finally {
      String call = request.getAttribute(Meters.CALL) instanceof String name ? name : "other";
      meters.called(call, response.getStatus(), System.nanoTime() - start);
    }
  }

  private void serve(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException {
    try (Body body = intake.open(request)) {
      if (body != null) {
        intake.admit(request, body);
      }
      chain.doFilter(request, response);
    } catch (ServletException | RuntimeException e) {
      // Left to the container, the message would be written to its logs. Once the answer is under
      // way, all that can fail is the client's connection.
      if (!response.isCommitted()) {
        response.reset();
        Answers.send(Faults.report(e), response);
      }
    } finally {
      if (request.getAttribute(SPOOL) instanceof Spools.Spool spool) {
        spool.close();
      }
    }
  }

  /** Has an answer's spool closed when the request ends, whether or not the answer was sent. */
  public static Spools.Spool closingAfter(HttpServletRequest request, Spools.Spool spool) {
    request.setAttribute(SPOOL, spool);
    return spool;
  }
}

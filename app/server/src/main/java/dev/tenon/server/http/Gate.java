package dev.tenon.server.http;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebFilter;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Collections;
import java.util.Optional;

/** Stands before everything in the WAR: keeps strangers out, and failures' messages in. */
@WebFilter("/*")
public class Gate extends HttpFilter {
  private static final long serialVersionUID = 1;

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException {
    Optional<String> objection =
        LocalOnly.objection(
            request.getRemoteAddr(),
            request.getHeader("Host"),
            request.getHeader("Origin"),
            Collections.list(request.getHeaderNames()));
    if (objection.isPresent()) {
      String detail = "Tenon serves only its own machine: " + objection.get();
      Answers.send(ProblemDocument.of(403, detail), response);
      return;
    }
    try {
      chain.doFilter(request, response);
    } catch (ServletException | RuntimeException e) {
      // Left to the container, the message would be written to its logs. Once the answer is under
      // way, all that can fail is the client's connection.
      if (!response.isCommitted()) {
        response.reset();
        Answers.send(Faults.report(e), response);
      }
    }
  }
}

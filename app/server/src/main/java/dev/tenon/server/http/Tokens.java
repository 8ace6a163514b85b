package dev.tenon.server.http;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.security.Principal;
import org.jspecify.annotations.Nullable;

/** Has the application server verify a request's token. */
final class Tokens {
  private Tokens() {}

  /** The caller, or null if there is no token or it does not hold. */
  static @Nullable Principal verify(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    // No security constraint asks for this: it would hold on a server without tokens too.
    if (request.getUserPrincipal() == null && request.getHeader("Authorization") != null) {
      try {
        request.authenticate(new Unanswered(response));
      } catch (ServletException refused) {
        return null;
      }
    }
    return request.getUserPrincipal();
  }

  /** Keeps the server's own refusal from being sent, so that a problem document can be. */
  private static final class Unanswered extends HttpServletResponseWrapper {
    Unanswered(HttpServletResponse response) {
      super(response);
    }

    @Override
    public void sendError(int status) {}

    @Override
    public void sendError(int status, String message) {}

    @Override
    public void flushBuffer() {}

    @Override
    public PrintWriter getWriter() {
      return new PrintWriter(Writer.nullWriter());
    }
  }
}

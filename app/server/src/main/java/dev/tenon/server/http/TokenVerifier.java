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
final class TokenVerifier {
  private TokenVerifier() {}

  /** Returns the caller, or null if the token is missing or invalid. */
  static @Nullable Principal verify(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    // A security constraint cannot do this, because it would also apply when tokens are off.
    if (request.getUserPrincipal() == null && request.getHeader("Authorization") != null) {
      try {
        request.authenticate(new SilentResponse(response));
      } catch (ServletException refused) {
        return null;
      }
    }
    return request.getUserPrincipal();
  }

  /** Keeps the server's own refusal from being sent, so that a problem document can be. */
  private static final class SilentResponse extends HttpServletResponseWrapper {
    SilentResponse(HttpServletResponse response) {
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

package dev.tenon.server.http;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.Principal;
import java.util.Collections;
import java.util.Optional;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.jspecify.annotations.Nullable;

/** Who is served. */
public enum Access {
  /** Programs on this machine, which may do everything. */
  LOCAL,
  /** Whoever has a token that the application server has verified, as far as its roles go. */
  TOKENS;

  private static final String READ = "tenon-read";
  private static final String REGISTER = "tenon-register";

  /** Why the request is not served at all, or nothing if it is. */
  Optional<ProblemDocument> refusal(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    if (this == LOCAL) {
      return stranger(request).map(why -> forbidden("Tenon serves only its own machine: " + why));
    }
    // The container's own reading of the path, so that no spelling leads past this to the API.
    String servlet = request.getHttpServletMapping().getServletName();
    if (WorkbenchFiles.NAME.equals(servlet)
        || (OpenApiFiles.NAME.equals(servlet) && stranger(request).isEmpty())) {
      return Optional.empty();
    }
    if (!(Tokens.verify(request, response) instanceof JsonWebToken token)) {
      return Optional.of(ProblemDocument.of(401));
    }
    return has(token, READ) || has(token, REGISTER) ? Optional.empty() : lacks(READ);
  }

  /** Why a caller who is served may not change the registry, or nothing if it may. */
  public Optional<ProblemDocument> refusalToRegister(@Nullable Principal caller) {
    return this == LOCAL || has(caller, REGISTER) ? Optional.empty() : lacks(REGISTER);
  }

  /** Whether the caller has a token with this among its groups. */
  public static boolean has(@Nullable Principal caller, String role) {
    return caller instanceof JsonWebToken token
        && token.getGroups() != null
        && token.getGroups().contains(role);
  }

  private static Optional<String> stranger(HttpServletRequest request) {
    return LocalOnly.objection(
        request.getRemoteAddr(),
        request.getHeader("Host"),
        request.getHeader("Origin"),
        Collections.list(request.getHeaderNames()));
  }

  private static Optional<ProblemDocument> lacks(String role) {
    return Optional.of(forbidden("this call needs " + role + " among the token's groups"));
  }

  private static ProblemDocument forbidden(String detail) {
    return ProblemDocument.of(403, detail);
  }
}

package dev.tenon.server.http;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.Principal;
import java.util.Collections;
import java.util.Optional;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.jspecify.annotations.Nullable;

/** Decides which callers are served. */
public enum AccessPolicy {
  /** Only programs on this machine are served, and they may do everything. */
  LOCAL,
  /**
   * A caller needs a token that the application server verifies, and may do what its roles allow.
   */
  TOKENS;

  /** The name of the gateway's servlet, and the role that it needs. */
  public static final String GATEWAY = "tenon-gateway";

  private static final String READ = "tenon-read";
  private static final String REGISTER = "tenon-register";

  /** Returns the reason to refuse the request, if there is one. */
  Optional<ProblemDocument> refusal(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    if (this == LOCAL) {
      return whyNotLocal(request)
          .map(why -> forbidden("Tenon serves only its own machine: " + why));
    }
    // The container's own mapping is used, so that no spelling of a path can bypass this check.
    String servlet = request.getHttpServletMapping().getServletName();
    if (WorkbenchFiles.NAME.equals(servlet)
        || (OpenApiFiles.NAME.equals(servlet) && whyNotLocal(request).isEmpty())) {
      return Optional.empty();
    }
    if (!(TokenVerifier.verify(request, response) instanceof JsonWebToken token)) {
      return Optional.of(ProblemDocument.of(401));
    }
    if (GATEWAY.equals(servlet)) {
      return has(token, GATEWAY) ? Optional.empty() : lacks(GATEWAY);
    }
    return has(token, READ) || has(token, REGISTER) ? Optional.empty() : lacks(READ);
  }

  /** Returns the reason why this caller may not change the registry, if there is one. */
  public Optional<ProblemDocument> refusalToRegister(@Nullable Principal caller) {
    return this == LOCAL || has(caller, REGISTER) ? Optional.empty() : lacks(REGISTER);
  }

  /** Says whether the role is among the groups of the caller's token. */
  public static boolean has(@Nullable Principal caller, String role) {
    return caller instanceof JsonWebToken token
        && token.getGroups() != null
        && token.getGroups().contains(role);
  }

  private static Optional<String> whyNotLocal(HttpServletRequest request) {
    return LocalRequestCheck.objection(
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

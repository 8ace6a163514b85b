package dev.tenon.server.rest;

import dev.tenon.api.Caller;
import dev.tenon.server.http.AccessPolicy;
import jakarta.servlet.http.HttpServletRequest;
import java.security.Principal;
import java.util.Optional;

/** The caller as the server has authenticated it. Nothing is looked up until a rule asks. */
record RequestCaller(HttpServletRequest request) implements Caller {
  @Override
  public Optional<String> name() {
    return Optional.ofNullable(request.getUserPrincipal()).map(Principal::getName);
  }

  @Override
  public boolean hasRole(String role) {
    // A server need not answer for a role that the application has not declared.
    return AccessPolicy.has(request.getUserPrincipal(), role) || request.isUserInRole(role);
  }

  @Override
  public String requestId() {
    return request.getRequestId();
  }
}

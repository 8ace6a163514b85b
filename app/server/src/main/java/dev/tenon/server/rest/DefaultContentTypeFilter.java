package dev.tenon.server.rest;

import static jakarta.ws.rs.core.HttpHeaders.CONTENT_TYPE;
import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.PreMatching;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.ext.Provider;
import java.util.regex.Pattern;

/**
 * Where a call takes JSON or NDJSON, a body of no definite type is JSON. It would otherwise match
 * both routes, and either might answer.
 */
@Provider
@PreMatching
public class DefaultContentTypeFilter implements ContainerRequestFilter {
  private static final Pattern TAKES_NDJSON = Pattern.compile("/(?:validate|migrate)");

  @SuppressWarnings("NullAway.Init")
  @Context
  HttpServletRequest http;

  @Override
  public void filter(ContainerRequestContext request) {
    String type = request.getHeaders().getFirst(CONTENT_TYPE);
    boolean isOpen = type == null || type.startsWith("*") || type.startsWith("application/*");
    if (isOpen && TAKES_NDJSON.matcher(http.getRequestURI()).find()) {
      request.getHeaders().putSingle(CONTENT_TYPE, APPLICATION_JSON);
    }
  }
}

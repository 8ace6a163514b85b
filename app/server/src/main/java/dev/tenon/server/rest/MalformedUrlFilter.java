package dev.tenon.server.rest;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.server.http.PlainPath;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.PreMatching;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.ext.Provider;
import java.net.URI;

/** Refuses a malformed URL before routing, or reading the query, can fail on it. */
@Provider
@PreMatching
public class MalformedUrlFilter implements ContainerRequestFilter {
  @SuppressWarnings("NullAway.Init")
  @Context
  HttpServletRequest http;

  @Override
  public void filter(ContainerRequestContext request) {
    // The Host header is a part of the URL too.
    if (http.getQueryString() == null
        && PlainPath.isPlain(http.getRequestURI())
        && PlainPath.isPlain(http.getServerName())) {
      return;
    }
    try {
      URI unused = request.getUriInfo().getRequestUri();
    } catch (IllegalArgumentException e) {
      // Its message quotes the query, which may hold the host's values.
      throw new TenonException(
          Code.INVALID_REQUEST,
          "the URL is malformed; percent-encode characters such as %, |, { and \" in its path and query");
    }
  }
}

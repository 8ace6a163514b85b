package dev.tenon.server.rest;

import dev.tenon.server.http.ProblemDocument;
import dev.tenon.server.http.RequestBody;
import dev.tenon.server.http.Responses;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ExceptionMapper;
import jakarta.ws.rs.ext.Provider;

/** Turns every failure into a problem document. */
@Provider
public class ProblemMapper implements ExceptionMapper<Throwable> {

  @SuppressWarnings("NullAway.Init")
  @Context
  HttpServletRequest request;

  @Override
  public Response toResponse(Throwable failure) {
    RequestBody.of(request).discard();
    if (failure instanceof WebApplicationException http && http.getResponse().getStatus() < 500) {
      return Responses.problem(ProblemDocument.of(http.getResponse().getStatus()))
          .header(HttpHeaders.ALLOW, http.getResponse().getHeaderString(HttpHeaders.ALLOW))
          .build();
    }
    ProblemDocument problem = ProblemDocument.of(failure);
    return Responses.problem(problem)
        .header(HttpHeaders.RETRY_AFTER, problem.status() == 503 ? 5 : null)
        .build();
  }
}

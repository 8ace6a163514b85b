package dev.tenon.server.rest;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.server.http.FailureLog;
import dev.tenon.server.http.HeapBudget;
import dev.tenon.server.http.ProblemDocument;
import dev.tenon.server.http.RequestBody;
import dev.tenon.server.http.Responses;
import dev.tenon.server.http.TooLarge;
import dev.tenon.server.registry.Conflict;
import dev.tenon.server.store.Unavailable;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ExceptionMapper;
import jakarta.ws.rs.ext.Provider;
import java.util.logging.Logger;

/** Turns every failure into a problem document. */
@Provider
public class ProblemMapper implements ExceptionMapper<Throwable> {
  private static final Logger LOG = Logger.getLogger(ProblemMapper.class.getName());

  @SuppressWarnings("NullAway.Init")
  @Context
  HttpServletRequest request;

  @Override
  public Response toResponse(Throwable failure) {
    RequestBody.of(request).discard();
    if (failure instanceof TenonException refusal) {
      if (refusal.problem().code() == Code.PLUGIN_FAILED) {
        LOG.warning(refusal.problem().detail());
      }
      return Responses.problem(ProblemDocument.of(refusal.problem())).build();
    }
    if (failure instanceof TooLarge) {
      return Responses.problem(ProblemDocument.of(413, String.valueOf(failure.getMessage())))
          .build();
    }
    if (failure instanceof Conflict conflict) {
      return Responses.problem(ProblemDocument.of(conflict)).build();
    }
    if (failure instanceof OutOfMemoryError) {
      // The request needed more than its estimate. Its memory is free again.
      LOG.warning("A request ran out of memory; give the server a larger heap");
      return toResponse(HeapBudget.full());
    }
    if (failure instanceof Unavailable) {
      return Responses.problem(ProblemDocument.of(503, String.valueOf(failure.getMessage())))
          .header(HttpHeaders.RETRY_AFTER, 5)
          .build();
    }
    if (failure instanceof WebApplicationException http && http.getResponse().getStatus() < 500) {
      return Responses.problem(ProblemDocument.of(http.getResponse().getStatus()))
          .header(HttpHeaders.ALLOW, http.getResponse().getHeaderString(HttpHeaders.ALLOW))
          .build();
    }
    return Responses.problem(FailureLog.report(failure)).build();
  }
}

package dev.tenon.server.rest;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.server.http.Answers;
import dev.tenon.server.http.Faults;
import dev.tenon.server.http.ProblemDocument;
import dev.tenon.server.http.Room;
import dev.tenon.server.http.TooLarge;
import dev.tenon.server.registry.Conflict;
import dev.tenon.server.store.Unavailable;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ExceptionMapper;
import jakarta.ws.rs.ext.Provider;
import java.util.logging.Logger;

/** Turns every failure into a problem document. */
@Provider
public class ProblemMapper implements ExceptionMapper<Throwable> {
  private static final Logger LOG = Logger.getLogger(ProblemMapper.class.getName());

  @Override
  public Response toResponse(Throwable failure) {
    if (failure instanceof TenonException refusal) {
      if (refusal.problem().code() == Code.PLUGIN_FAILED) {
        LOG.warning(refusal.problem().detail());
      }
      return Answers.problem(ProblemDocument.of(refusal.problem())).build();
    }
    if (failure instanceof TooLarge) {
      return Answers.problem(ProblemDocument.of(413, String.valueOf(failure.getMessage()))).build();
    }
    if (failure instanceof Conflict conflict) {
      return Answers.problem(ProblemDocument.of(conflict)).build();
    }
    if (failure instanceof OutOfMemoryError) {
      // The request took more than was foreseen. What it held is free again.
      LOG.warning("A request ran out of memory; give the server a larger heap");
      return toResponse(Room.full());
    }
    if (failure instanceof Unavailable) {
      return Answers.problem(ProblemDocument.of(503, String.valueOf(failure.getMessage())))
          .header(HttpHeaders.RETRY_AFTER, 5)
          .build();
    }
    if (failure instanceof WebApplicationException http && http.getResponse().getStatus() < 500) {
      return Answers.problem(ProblemDocument.of(http.getResponse().getStatus()))
          .header(HttpHeaders.ALLOW, http.getResponse().getHeaderString(HttpHeaders.ALLOW))
          .build();
    }
    return Answers.problem(Faults.report(failure)).build();
  }
}

package dev.tenon.server.http;

import dev.tenon.api.Code;
import dev.tenon.api.Diff;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Problem;
import dev.tenon.api.Review;
import dev.tenon.api.TenonException;
import dev.tenon.registration.Conflict;
import dev.tenon.server.store.Unavailable;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * An RFC 9457 problem. It has no {@code type}, so its title is the status's phrase, and clients
 * branch on {@code code}.
 */
@JsonbPropertyOrder({
  "title",
  "status",
  "code",
  "detail",
  "pointer",
  "line",
  "column",
  "stranded",
  "diff"
})
public record ProblemDocument(
    String title,
    int status,
    String code,
    String detail,
    @Nullable String pointer,
    @Nullable Integer line,
    @Nullable Integer column,
    Review.@Nullable Stranded stranded,
    @Nullable Diff diff) {

  private static final Logger LOG = Logger.getLogger(ProblemDocument.class.getName());

  /** Describes whatever a route threw, and logs what the operator must know. */
  public static ProblemDocument of(Throwable failure) {
    if (failure instanceof TenonException refusal) {
      if (refusal.problem().code() == Code.PLUGIN_FAILED) {
        LOG.warning(refusal.problem().detail());
      }
      return of(refusal.problem());
    }
    if (failure instanceof Conflict conflict) {
      return ofConflict(conflict);
    }
    if (failure instanceof OutOfMemoryError) {
      // The request needed more than its estimate. Its memory is free again.
      LOG.warning("A request ran out of memory; give the server a larger heap");
      return of(HeapBudget.full());
    }
    if (failure instanceof TooLarge || failure instanceof Unavailable) {
      return of(failure instanceof TooLarge ? 413 : 503, String.valueOf(failure.getMessage()));
    }
    return FailureLog.report(failure);
  }

  /** Describes a problem that the engine found. */
  public static ProblemDocument of(Problem problem) {
    int status = statusOf(problem.code());
    return new ProblemDocument(
        titleOf(status),
        status,
        JsonValues.word(problem.code()),
        problem.detail(),
        problem.pointer(),
        problem.line(),
        problem.column(),
        null,
        null);
  }

  /** Describes a write that the registry refused, with the review if the gate refused it. */
  private static ProblemDocument ofConflict(Conflict conflict) {
    Optional<Review> review = conflict.review();
    return new ProblemDocument(
        titleOf(409),
        409,
        conflict.code(),
        String.valueOf(conflict.getMessage()),
        null,
        null,
        null,
        review.map(Review::stranded).orElse(null),
        review.map(Review::diff).orElse(null));
  }

  /** Describes an HTTP error in our own words, because the container's may quote the request. */
  public static ProblemDocument of(int status) {
    return of(
        status,
        switch (status) {
          case 401 -> "send a valid token that has not expired, as Authorization: Bearer ...";
          case 404 -> "there is nothing at this path; the operations are under /api/v1";
          case 405 -> "this path does not take that method; the Allow header lists those it does";
          case 415 ->
              "send the body as JSON; with curl, add -H 'Content-Type: application/json'"
                  + " (streams take application/x-ndjson, and an import application/zip)";
          default ->
              status < 500
                  ? "the request's line, headers or body cannot be read"
                  : "Tenon failed unexpectedly; the server's log says where";
        });
  }

  public static ProblemDocument of(int status, String detail) {
    String code =
        switch (status) {
          case 401 -> "unauthorized";
          case 403 -> "forbidden";
          case 404 -> "not_found";
          case 405 -> "method_not_allowed";
          case 413 -> "limit_exceeded";
          case 415 -> "unsupported_media_type";
          case 503 -> "unavailable";
          default -> status < 500 ? "invalid_request" : "internal_error";
        };
    return new ProblemDocument(titleOf(status), status, code, detail, null, null, null, null, null);
  }

  private static int statusOf(Code code) {
    return switch (code) {
      case INVALID_JSON, INVALID_REQUEST -> 400;
      case UNKNOWN_CONTRACT, UNKNOWN_PROFILE -> 404;
      case BINDING_MISMATCH -> 409;
      case INVALID_CONTRACT,
          UNRESOLVED_REFERENCE,
          NOT_COMPILABLE,
          LIMIT_EXCEEDED,
          SCHEMA_VALIDATION,
          BUSINESS_RULE,
          UNDECODABLE,
          NOT_EXPRESSIBLE,
          UNKNOWN_TOOL,
          UNKNOWN_VERSION,
          VERSION_RETIRED,
          MIGRATION_FAILED ->
          422;
      case PLUGIN_FAILED -> 500;
    };
  }

  private static String titleOf(int status) {
    Response.Status known = Response.Status.fromStatusCode(status);
    if (known != null) {
      return known.getReasonPhrase();
    }
    return status == 422 ? "Unprocessable Content" : "Error";
  }
}

package dev.tenon.server.http;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Verdict;
import jakarta.json.JsonValue;
import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.BufferedOutputStream;
import java.io.IOException;

/** Writes responses. Except for streams, each is complete before its first byte is sent. */
public final class Responses {
  private static final MediaType PROBLEM = new MediaType("application", "problem+json");
  private static final Jsonb JSONB = JsonbBuilder.create();

  /** This is by far the commonest response, so it is written only once. */
  private static final byte[] ACCEPTED = JsonValues.bytes(Verdict.Accepted.PLAIN.toJson());

  private Responses() {}

  public static Response ok(Object answer) {
    return exactly(json(answer));
  }

  /** Sends JSON text as it is. */
  public static Response exactly(byte[] json) {
    return with(Response.ok(), MediaType.APPLICATION_JSON_TYPE, json).build();
  }

  /** Sends a response of any length while it is written. */
  public static Response.ResponseBuilder streamed(String type, StreamingOutput writer) {
    StreamingOutput body =
        out -> {
          BufferedOutputStream buffered = new BufferedOutputStream(out, 1 << 16);
          writer.write(buffered);
          buffered.flush();
        };
    return Response.ok(body, type);
  }

  public static Response.ResponseBuilder problem(ProblemDocument problem) {
    return with(Response.status(problem.status()), PROBLEM, json(problem));
  }

  /** Sends a problem from outside JAX-RS. */
  public static void send(ProblemDocument problem, HttpServletResponse response)
      throws IOException {
    byte[] body = json(problem);
    response.setStatus(problem.status());
    if (problem.status() == 401) {
      response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer realm=\"Tenon\"");
    }
    response.setContentType(PROBLEM.toString());
    response.setContentLength(body.length);
    response.getOutputStream().write(body);
  }

  private static Response.ResponseBuilder with(
      Response.ResponseBuilder response, MediaType type, byte[] body) {
    return response.type(type).header(HttpHeaders.CONTENT_LENGTH, body.length).entity(body);
  }

  public static byte[] json(Object answer) {
    if (answer instanceof JsonValue tree) {
      return JsonValues.bytes(tree);
    }
    if (answer instanceof Verdict verdict) {
      return verdict.equals(Verdict.Accepted.PLAIN) ? ACCEPTED : JsonValues.bytes(verdict.toJson());
    }
    // JSON-B's own encoder would turn half of a surrogate pair into a question mark.
    return JsonValues.utf8(JSONB.toJson(answer));
  }
}

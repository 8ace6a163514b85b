package dev.tenon.server.http;

import dev.tenon.api.Verdict;
import dev.tenon.engine.json.JsonWriter;
import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;

/** Writes answers. Each is complete before its first byte is sent, so none fails half-way. */
public final class Answers {
  private static final MediaType PROBLEM = new MediaType("application", "problem+json");
  private static final Jsonb JSONB = JsonbBuilder.create();

  /** By far the commonest answer, written once. */
  private static final byte[] ACCEPTED = json(Verdict.Accepted.PLAIN);

  private Answers() {}

  public static Response ok(Object answer) {
    byte[] body = Verdict.Accepted.PLAIN.equals(answer) ? ACCEPTED : json(answer);
    return with(Response.ok(), MediaType.APPLICATION_JSON_TYPE, body).build();
  }

  public static Response.ResponseBuilder problem(ProblemDocument problem) {
    return with(Response.status(problem.status()), PROBLEM, json(problem));
  }

  /** Sends a problem from outside JAX-RS. */
  static void send(ProblemDocument problem, HttpServletResponse response) throws IOException {
    byte[] body = json(problem);
    response.setStatus(problem.status());
    response.setContentType(PROBLEM.toString());
    response.setContentLength(body.length);
    response.getOutputStream().write(body);
  }

  private static Response.ResponseBuilder with(
      Response.ResponseBuilder response, MediaType type, byte[] body) {
    return response.type(type).header(HttpHeaders.CONTENT_LENGTH, body.length).entity(body);
  }

  private static byte[] json(Object answer) {
    // JSON-B's own encoder would turn half of a surrogate pair into a question mark.
    return JsonWriter.utf8(JSONB.toJson(answer));
  }
}

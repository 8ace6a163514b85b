package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.ws.rs.ApplicationPath;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Application;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;

/** The application that Tenon's rates are held against. It only reads each body. */
@ApplicationPath("api/v1")
public class Floor extends Application {

  /** Takes the same calls as Tenon, and gives them all one short answer. */
  @Path("/")
  @Consumes(MediaType.APPLICATION_JSON)
  public static class Reader {
    private static final byte[] ANSWER = "{\"status\":\"accepted\"}".getBytes(UTF_8);

    @POST
    @Path("contracts/{name}/versions/{version}/validate")
    public Response byName(InputStream body, @HeaderParam(HttpHeaders.CONTENT_LENGTH) int length)
        throws IOException {
      return read(body, length);
    }

    @POST
    @Path("validate")
    public Response validate(InputStream body, @HeaderParam(HttpHeaders.CONTENT_LENGTH) int length)
        throws IOException {
      return read(body, length);
    }

    @POST
    @Path("compile")
    public Response compile(InputStream body, @HeaderParam(HttpHeaders.CONTENT_LENGTH) int length)
        throws IOException {
      return read(body, length);
    }

    private static Response read(InputStream body, int length) throws IOException {
      body.readNBytes(new byte[length], 0, length);
      return Response.ok(ANSWER, MediaType.APPLICATION_JSON_TYPE)
          .header(HttpHeaders.CONTENT_LENGTH, ANSWER.length)
          .build();
    }
  }
}

package dev.tenon.server.rest;

import static jakarta.ws.rs.core.HttpHeaders.CONTENT_LENGTH;
import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.history.Migrations;
import dev.tenon.engine.stream.Records;
import dev.tenon.server.http.Answers;
import dev.tenon.server.http.Meters;
import dev.tenon.server.http.Spools;
import dev.tenon.server.registry.Catalog;
import dev.tenon.server.registry.Reference;
import dev.tenon.server.registry.Registry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.json.JsonValue;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.io.InputStream;
import java.util.function.Function;

/** The calls whose body is an instance of a registered contract, or a stream of them. */
@Path("/")
@ApplicationScoped
public class Instances {
  private static final String VERSION = "contracts/{name}/versions/{version}/";
  private static final String NDJSON = "application/x-ndjson";

  @Inject Registry registry;
  @Inject BodyReader bodies;
  @Inject Meters meters;
  @Inject HttpServletRequest http;
  @Inject RequestSpools spools;

  @POST
  @Path(VERSION + "validate")
  @Consumes(APPLICATION_JSON)
  public Response validate(
      @PathParam("name") String name,
      @PathParam("version") String version,
      @Context UriInfo uri,
      InputStream body,
      @HeaderParam(CONTENT_LENGTH) long length) {
    byte[] text = bodies.bytes(body, length);
    ValidateOptions options = Options.validate(Query.of(uri, Options.VALIDATE), http);
    Verdict verdict = contract(name, version).validate(text, options);
    if (verdict instanceof Verdict.Rejected rejected
        && rejected.getCode() == Code.INVALID_JSON
        && !options.feedback()) {
      // Like any other body that is not JSON, it gets the reader's problem.
      JsonValue unused = registry.engine().parse(text);
    }
    return Answers.ok(meters.counted(verdict));
  }

  @POST
  @Path(VERSION + "validate")
  @Consumes(NDJSON)
  public Response validateEach(
      @PathParam("name") String name,
      @PathParam("version") String version,
      @Context UriInfo uri,
      InputStream body,
      @HeaderParam(CONTENT_LENGTH) long length) {
    // The body is taken in before anything is refused, or a client that is still sending would not
    // hear.
    Spools.Spool records = spools.take(body, length);
    ValidateOptions options = Options.validate(Query.of(uri, Options.VALIDATE), http);
    AdmittedContract contract = contract(name, version);
    // A profile, binding or side that fits no record fails the request, and not each line.
    Verdict unused = contract.validate(new byte[0], options);
    return stream(records, line -> contract.validate(line, options));
  }

  @POST
  @Path(VERSION + "migrate")
  @Consumes(APPLICATION_JSON)
  public Response migrate(
      @PathParam("name") String name,
      @PathParam("version") String version,
      @Context UriInfo uri,
      InputStream body,
      @HeaderParam(CONTENT_LENGTH) long length) {
    JsonValue instance = bodies.read(body, length);
    return Answers.ok(meters.counted(migrations(name, version, uri).migrate(instance)));
  }

  @POST
  @Path(VERSION + "migrate")
  @Consumes(NDJSON)
  public Response migrateEach(
      @PathParam("name") String name,
      @PathParam("version") String version,
      @Context UriInfo uri,
      InputStream body,
      @HeaderParam(CONTENT_LENGTH) long length) {
    Spools.Spool records = spools.take(body, length);
    Migrations migrations = migrations(name, version, uri);
    return stream(records, line -> migrations.migrate(registry.engine().parse(line)));
  }

  private AdmittedContract contract(String name, String version) {
    Catalog catalog = registry.catalog();
    return catalog.contract(catalog.entry(Reference.of(name, version)));
  }

  private Migrations migrations(String name, String version, UriInfo uri) {
    MigrateOptions options = Options.migrate(Query.of(uri, Options.MIGRATE), http);
    return registry
        .engine()
        .migrations(registry.catalog().releases(Reference.of(name, version)), options);
  }

  private Response stream(Spools.Spool records, Function<byte[], Verdict> judge) {
    int limit = registry.engine().limits().bytes();
    return Answers.streamed(
            NDJSON,
            out ->
                Records.answer(
                    records.read(),
                    limit,
                    judge,
                    Records.ndjson(out, verdict -> Answers.json(meters.counted(verdict)))))
        .build();
  }
}

package dev.tenon.server.rest;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.PreparedMigration;
import dev.tenon.api.Release;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.VerdictStream;
import dev.tenon.registration.Reference;
import dev.tenon.server.http.CallMetrics;
import dev.tenon.server.http.CostClass;
import dev.tenon.server.http.RequestBody;
import dev.tenon.server.http.Responses;
import dev.tenon.server.registry.Catalog;
import dev.tenon.server.registry.Registry;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.io.InputStream;
import java.util.List;
import java.util.function.Function;

/** The routes whose body is an instance of a registered contract, or a stream of them. */
@Path("/")
@Dependent
public class InstanceRoutes {
  private static final String VERSION = "contracts/{name}/versions/{version}/";
  private static final String NDJSON = "application/x-ndjson";
  private static final List<String> MIGRATE =
      Options.after(List.of("instancesOnly"), Options.MIGRATE);

  @Inject Registry registry;
  @Inject CallMetrics meters;

  @SuppressWarnings("NullAway.Init")
  @Context
  HttpServletRequest http;

  @SuppressWarnings("NullAway.Init")
  @Context
  UriInfo uri;

  @POST
  @Path(VERSION + "validate")
  @Consumes(APPLICATION_JSON)
  @Cost(CostClass.VALIDATION)
  public Response validate(@PathParam("name") String name, @PathParam("version") String version) {
    byte[] text = RequestBody.of(http).bytes();
    ValidateOptions options = Options.validate(Query.of(uri, Options.VALIDATE), http);
    Verdict verdict = contract(name, version).validate(text, options);
    if (!options.feedback()) {
      verdict = LazyRequest.unlessMalformed(verdict, registry.engine(), text);
    }
    return Responses.ok(meters.counted(verdict));
  }

  @POST
  @Path(VERSION + "validate")
  @Consumes(NDJSON)
  @Cost(CostClass.VALIDATION_STREAM)
  public Response validateEach(
      @PathParam("name") String name, @PathParam("version") String version) {
    ValidateOptions options = Options.validate(Query.of(uri, Options.VALIDATE), http);
    AdmittedContract contract = contract(name, version);
    // A profile, binding or side that fits no record fails the request, and not each line.
    Verdict unused = contract.validate(new byte[] {'{'}, options);
    return stream(line -> contract.validate(line, options), 1);
  }

  @POST
  @Path(VERSION + "migrate")
  @Consumes(APPLICATION_JSON)
  @Cost(CostClass.CONVERSION)
  public Response migrate(@PathParam("name") String name, @PathParam("version") String version) {
    return Responses.ok(
        meters.counted(migration(releases(name, version)).apply(RequestBody.of(http).bytes())));
  }

  @POST
  @Path(VERSION + "migrate")
  @Consumes(NDJSON)
  @Cost(CostClass.CONVERSION_STREAM)
  public Response migrateEach(
      @PathParam("name") String name, @PathParam("version") String version) {
    List<Release> releases = releases(name, version);
    // A rule may need the caller or a data source, which only the request's own thread has.
    boolean hasRules =
        releases.stream().anyMatch(each -> !each.contract().contract().rules().isEmpty());
    return stream(migration(releases), hasRules ? 1 : RequestBody.of(http).takeThreads());
  }

  private AdmittedContract contract(String name, String version) {
    Catalog catalog = registry.catalog();
    return catalog.contract(catalog.entry(Reference.of(name, version)));
  }

  private List<Release> releases(String name, String version) {
    return registry.catalog().releases(Reference.of(name, version));
  }

  private Function<byte[], Verdict> migration(List<Release> releases) {
    Members query = Query.of(uri, MIGRATE);
    MigrateOptions options = Options.migrate(query, http);
    PreparedMigration migration = registry.engine().migrations(releases, options);
    return query.flag("instancesOnly") ? migration::convert : migration::migrate;
  }

  private Response stream(Function<byte[], Verdict> check, int threads) {
    RequestBody body = RequestBody.of(http);
    InputStream records = body.stream();
    int limit = registry.engine().limits().bytes();
    return Responses.streamed(
            NDJSON,
            out -> {
              VerdictStream.Sink lines = VerdictStream.ndjson(out);
              VerdictStream.PreparingSink counted =
                  (line, verdict, last) -> lines.prepare(line, meters.counted(verdict), last);
              VerdictStream.answer(
                  records, limit, line -> check.apply(body.requireFit(line)), threads, counted);
            })
        .build();
  }
}

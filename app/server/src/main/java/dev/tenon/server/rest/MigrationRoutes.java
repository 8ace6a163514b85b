package dev.tenon.server.rest;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.tenon.api.MigrateOptions;
import dev.tenon.api.PreparedMigration;
import dev.tenon.api.Release;
import dev.tenon.api.Verdict;
import dev.tenon.registration.Reference;
import dev.tenon.server.http.CallMetrics;
import dev.tenon.server.http.CostClass;
import dev.tenon.server.http.RequestBody;
import dev.tenon.server.http.Responses;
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
import java.util.List;
import java.util.function.Function;

/** Migrates an instance of a registered contract, or a stream of them. */
@Path("/")
@Dependent
public class MigrationRoutes {
  private static final String PATH = "contracts/{name}/versions/{version}/migrate";
  private static final List<String> MIGRATE =
      Options.after(List.of("instancesOnly"), Options.MIGRATE);

  @Inject Registry registry;
  @Inject CallMetrics meters;
  @Inject VerdictLines lines;

  @SuppressWarnings("NullAway.Init")
  @Context
  HttpServletRequest http;

  @SuppressWarnings("NullAway.Init")
  @Context
  UriInfo uri;

  @POST
  @Path(PATH)
  @Consumes(APPLICATION_JSON)
  @Cost(CostClass.CONVERSION)
  public Response migrate(@PathParam("name") String name, @PathParam("version") String version) {
    return Responses.ok(
        meters.counted(migration(releases(name, version)).apply(RequestBody.of(http).bytes())));
  }

  @POST
  @Path(PATH)
  @Consumes(VerdictLines.NDJSON)
  @Cost(CostClass.CONVERSION_STREAM)
  public Response migrateEach(
      @PathParam("name") String name, @PathParam("version") String version) {
    List<Release> releases = releases(name, version);
    // A rule may need the caller or a data source, which only the request's own thread has.
    boolean hasRules =
        releases.stream().anyMatch(each -> !each.contract().contract().rules().isEmpty());
    return lines.answer(
        http, migration(releases), hasRules ? 1 : RequestBody.of(http).takeThreads());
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
}

package dev.tenon.server.rest;

import static jakarta.ws.rs.core.HttpHeaders.CONTENT_LENGTH;
import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.registration.Entry;
import dev.tenon.registration.History;
import dev.tenon.registration.Reference;
import dev.tenon.server.http.CostClass;
import dev.tenon.server.http.RequestBody;
import dev.tenon.server.http.Responses;
import dev.tenon.server.http.SpoolStorage;
import dev.tenon.server.registry.Catalog;
import dev.tenon.server.registry.Registry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.io.BufferedOutputStream;
import java.util.List;
import java.util.stream.Stream;

/** The routes that read the registry. */
@Path("/")
@ApplicationScoped
public class RegistryReads {
  private static final List<String> PAGING = List.of("after", "limit");
  private static final int USUAL_PAGE = 100;
  private static final int LARGEST_PAGE = 1000;

  @Inject Registry registry;

  @GET
  @Path("contracts")
  @Cost(CostClass.NO_BODY)
  public Response contracts(@Context UriInfo uri) {
    Members query = Query.of(uri, PAGING);
    String after = query.text("after");
    if (after != null && !Reference.isName(after)) {
      throw Members.mustBe("after", "the \"next\" of the page before");
    }
    int limit = query.count("limit", USUAL_PAGE, LARGEST_PAGE);
    List<History> found = registry.catalog().page(requireNonNullElse(after, ""), limit + 1);
    return page(
        JsonValues.object(),
        "contracts",
        "name",
        limit,
        found.stream().map(history -> RegistryViews.summary(history).build()));
  }

  @GET
  @Path("contracts/{name}")
  @Cost(CostClass.NO_BODY)
  public Response contract(@PathParam("name") String name, @Context UriInfo uri) {
    Members query = Query.of(uri, PAGING);
    String last = query.text("after");
    int after = last == null ? 0 : Reference.number(last);
    History history = registry.catalog().history(name).requireKnown();
    return page(
        RegistryViews.summary(history),
        "versions",
        "version",
        query.count("limit", USUAL_PAGE, LARGEST_PAGE),
        history.versions().stream()
            .filter(each -> each.version() > after)
            .map(each -> RegistryViews.summary(history, each)));
  }

  @GET
  @Path("contracts/{name}/versions/{version}")
  @Cost(CostClass.NO_BODY)
  public Response version(@PathParam("name") String name, @PathParam("version") String version) {
    Catalog catalog = registry.catalog();
    return Responses.ok(RegistryViews.version(catalog, catalog.entry(Reference.of(name, version))));
  }

  @GET
  @Path("contracts/{name}/versions/{version}/revisions/{revision}")
  @Cost(CostClass.NO_BODY)
  public Response revision(
      @PathParam("name") String name,
      @PathParam("version") String version,
      @PathParam("revision") String revision) {
    Catalog catalog = registry.catalog();
    Entry newest = catalog.entry(Reference.of(name, version));
    Entry entry =
        catalog.history(name).entries(newest.version()).stream()
            .filter(each -> revision.equals(Integer.toString(each.revision())))
            .findFirst()
            .orElseThrow(
                () ->
                    new TenonException(
                        Code.UNKNOWN_CONTRACT,
                        newest.reference() + " has the revisions 1 to " + newest.revision()));
    return Responses.exactly(catalog.text(entry));
  }

  @GET
  @Path("export")
  @Cost(CostClass.NO_BODY)
  public Response export(@Context HttpServletRequest http) {
    // It is spooled first, so a slow client holds no transaction open and a failure can be told.
    SpoolStorage.Spool zip = RequestBody.of(http).spoolForResponse();
    registry.export(new BufferedOutputStream(zip.output()));
    return Responses.streamed("application/zip", out -> zip.read().transferTo(out))
        .header(CONTENT_LENGTH, zip.size())
        .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"tenon-registry.zip\"")
        .build();
  }

  /** Adds the first items to the answer and, if there are more, the key of the next page. */
  private static Response page(
      JsonObjectBuilder answer, String member, String key, int limit, Stream<JsonObject> items) {
    List<JsonObject> found = items.limit(limit + 1L).toList();
    answer.add(member, JsonValues.array(found.subList(0, Math.min(limit, found.size()))));
    if (found.size() > limit) {
      answer.add("next", found.get(limit - 1).get(key));
    }
    return Responses.ok(answer.build());
  }
}

package dev.tenon.server.rest;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.tenon.api.Code;
import dev.tenon.api.Pointers;
import dev.tenon.api.TenonException;
import dev.tenon.registration.Conflict;
import dev.tenon.registration.Entry;
import dev.tenon.registration.Reference;
import dev.tenon.registration.Registrar;
import dev.tenon.registration.Registration;
import dev.tenon.server.http.CostClass;
import dev.tenon.server.http.ProblemDocument;
import dev.tenon.server.http.RequestBody;
import dev.tenon.server.http.Responses;
import dev.tenon.server.registry.Registry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.json.JsonValue;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.SecurityContext;
import jakarta.ws.rs.core.UriInfo;
import java.security.Principal;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** The routes that change the registry. {@link RouteFeature} requires the role for that. */
@Path("/")
@ApplicationScoped
public class RegistryWrites {
  private static final int MOST_TOOLS = 1000;

  /** The outcome of each tool of a list: a {@link Registration}, or a problem. */
  @JsonbPropertyOrder({"refused", "results"})
  public record Batch(long refused, List<Object> results) {}

  @Inject Registry registry;
  @Inject BodyReader bodies;

  @PUT
  @Path("contracts/{name}/versions/{version}")
  @Consumes(APPLICATION_JSON)
  @Cost(CostClass.CONTRACTS)
  public Response put(
      @PathParam("name") String name,
      @PathParam("version") String version,
      @Context UriInfo uri,
      @Context SecurityContext security,
      @Context HttpServletRequest http) {
    byte[] text = RequestBody.of(http).bytes();
    int number = Reference.number(version);
    Registration done =
        registry.write(
            author(security), isDryRun(uri), registrar -> registrar.put(name, number, text));
    return Response.fromResponse(Responses.ok(done))
        .status(done.outcome() == Registration.Outcome.CREATED ? 201 : 200)
        .build();
  }

  @PATCH
  @Path("contracts/{name}/versions/{version}")
  @Consumes({APPLICATION_JSON, "application/merge-patch+json"})
  @Cost(CostClass.CONTRACTS)
  public Response patch(
      @PathParam("name") String name,
      @PathParam("version") String version,
      @Context UriInfo uri,
      @Context SecurityContext security,
      @Context HttpServletRequest http) {
    Members request = new Members(bodies.read(http), List.of("readableUntil", "withdrawn"));
    // A dryRun that was ignored would store what the caller only meant to try.
    Members unused = Query.of(uri, List.of());
    int number = Reference.number(version);
    Boolean withdrawn = request.optional("withdrawn") == null ? null : request.flag("withdrawn");
    LocalDate lastDay = request.day("readableUntil");
    Entry patched =
        registry.write(
            author(security),
            false,
            registrar ->
                registrar.patch(
                    name,
                    number,
                    withdrawn,
                    before -> request.has("readableUntil") ? lastDay : before));
    return Responses.ok(RegistryViews.version(registry.catalog(), patched));
  }

  @POST
  @Path("contracts")
  @Consumes(APPLICATION_JSON)
  @Cost(CostClass.CONTRACTS)
  public Response register(
      @Context UriInfo uri, @Context SecurityContext security, @Context HttpServletRequest http) {
    JsonValue sent = bodies.read(http);
    Collection<JsonValue> tools =
        registry
            .engine()
            .requireToolsIn(
                Pointers.step(sent, "contracts") == null
                    ? sent
                    : new Members(sent, List.of("contracts")).required("contracts"))
            .values();
    if (tools.size() > MOST_TOOLS) {
      throw new TenonException(
          Code.LIMIT_EXCEEDED, "one call registers at most " + MOST_TOOLS + " contracts");
    }
    List<Object> results =
        registry.write(
            author(security),
            isDryRun(uri),
            registrar -> tools.stream().map(tool -> add(registrar, tool)).toList());
    return Responses.ok(
        new Batch(results.stream().filter(ProblemDocument.class::isInstance).count(), results));
  }

  @POST
  @Path("import")
  @Consumes("application/zip")
  @Cost(CostClass.ARCHIVE)
  public Response restore(@Context UriInfo uri, @Context HttpServletRequest http) {
    return Responses.ok(registry.restore(RequestBody.of(http)::stream, isDryRun(uri)));
  }

  private static Object add(Registrar registrar, JsonValue tool) {
    try {
      return registrar.add(tool);
    } catch (TenonException e) {
      return ProblemDocument.of(e.problem());
    } catch (Conflict e) {
      return ProblemDocument.of(e);
    }
  }

  private static boolean isDryRun(UriInfo uri) {
    return Query.of(uri, List.of("dryRun")).flag("dryRun");
  }

  private static String author(SecurityContext security) {
    return Optional.ofNullable(security.getUserPrincipal())
        .map(Principal::getName)
        .orElse("anonymous");
  }
}

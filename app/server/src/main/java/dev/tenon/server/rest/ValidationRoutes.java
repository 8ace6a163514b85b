package dev.tenon.server.rest;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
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

/**
 * Validates an instance of a registered contract, or a stream of them. The class has the whole
 * path, because RESTEasy would otherwise try the pattern of every route under {@code contracts}.
 */
@Path("contracts/{name}/versions/{version}/validate")
@Dependent
public class ValidationRoutes {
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
  @Consumes(APPLICATION_JSON)
  @Cost(CostClass.VALIDATION)
  public Response validate(@PathParam("name") String name, @PathParam("version") String version) {
    byte[] text = RequestBody.of(http).bytes();
    ValidateOptions options = options();
    Verdict verdict = contract(name, version).validate(text, options);
    if (!options.feedback()) {
      verdict = LazyRequest.unlessMalformed(verdict, registry.engine(), text);
    }
    return Responses.ok(meters.counted(verdict));
  }

  @POST
  @Consumes(VerdictLines.NDJSON)
  @Cost(CostClass.VALIDATION_STREAM)
  public Response validateEach(
      @PathParam("name") String name, @PathParam("version") String version) {
    ValidateOptions options = options();
    AdmittedContract contract = contract(name, version);
    // A profile, binding or side that fits no record fails the request, and not each line.
    Verdict unused = contract.validate(new byte[] {'{'}, options);
    return lines.answer(http, line -> contract.validate(line, options), 1);
  }

  private AdmittedContract contract(String name, String version) {
    Catalog catalog = registry.catalog();
    return catalog.contract(catalog.entry(Reference.of(name, version)));
  }

  private ValidateOptions options() {
    // To find no parameters, UriInfo would parse the whole URL.
    Members query = http.getQueryString() == null ? Query.NONE : Query.of(uri, Options.VALIDATE);
    return Options.validate(query, http);
  }
}

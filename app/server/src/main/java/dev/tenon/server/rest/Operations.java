package dev.tenon.server.rest;

import static jakarta.ws.rs.core.HttpHeaders.CONTENT_LENGTH;
import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.LintOptions;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.ValidateOptions;
import dev.tenon.engine.history.Release;
import dev.tenon.engine.json.JsonWriter;
import dev.tenon.server.http.Answers;
import dev.tenon.server.http.Meters;
import dev.tenon.server.registry.Registry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.json.JsonValue;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.util.List;

/** The operations that take their contract, or its name, in the request. */
@Path("/")
@ApplicationScoped
public class Operations {
  private static final List<String> COMPILE = List.of("contract", "contracts", "profile");
  private static final List<String> VALIDATE =
      Options.after(List.of("contract", "instance", "instanceText"), Options.VALIDATE);
  private static final List<String> ENCODE =
      List.of("contract", "instance", "profile", "binding", "side", "revealKeys");
  private static final List<String> MIGRATE =
      Options.after(List.of("contract", "instance"), Options.MIGRATE);

  // JAX-RS and CDI's proxy both want a constructor without arguments.
  @Inject Registry registry;
  @Inject BodyReader bodies;
  @Inject Meters meters;
  @Inject HttpServletRequest http;
  @Inject LintOptions thresholds;

  @GET
  @Path("profiles")
  public Response profiles() {
    return Answers.ok(registry.engine().profiles());
  }

  @POST
  @Path("compile")
  @Consumes(APPLICATION_JSON)
  public Response compile(InputStream body, @HeaderParam(CONTENT_LENGTH) long length) {
    Members request = new Members(bodies.read(body, length), COMPILE);
    String profile = request.requiredText("profile");
    JsonValue contracts = request.optional("contracts");
    if (contracts == null) {
      return Answers.ok(admit(request.required("contract")).compile(profile));
    }
    if (request.optional("contract") != null) {
      throw Members.notBoth("contract", "contracts");
    }
    return Answers.ok(new Contracts(registry).compile(Contracts.tools(contracts), profile));
  }

  @POST
  @Path("validate")
  @Consumes(APPLICATION_JSON)
  public Response validate(InputStream body, @HeaderParam(CONTENT_LENGTH) long length) {
    Members request = new Members(bodies.read(body, length), VALIDATE);
    JsonValue contract = request.required("contract");
    ValidateOptions options = Options.validate(request, http);
    String text = request.text("instanceText");
    if (text == null) {
      JsonValue instance = request.instance();
      return Answers.ok(meters.counted(admit(contract).validate(instance, options)));
    }
    if (request.has("instance")) {
      throw Members.notBoth("instance", "instanceText");
    }
    return Answers.ok(meters.counted(admit(contract).validate(JsonWriter.utf8(text), options)));
  }

  @POST
  @Path("encode")
  @Consumes(APPLICATION_JSON)
  public Response encode(InputStream body, @HeaderParam(CONTENT_LENGTH) long length) {
    Members request = new Members(bodies.read(body, length), ENCODE);
    JsonValue instance = request.instance();
    ValidateOptions options =
        Options.validate(request, http).withProfile(request.requiredText("profile"));
    return Answers.ok(
        meters.counted(admit(request.required("contract")).encode(instance, options)));
  }

  @POST
  @Path("migrate")
  @Consumes(APPLICATION_JSON)
  public Response migrate(InputStream body, @HeaderParam(CONTENT_LENGTH) long length) {
    Members request = new Members(bodies.read(body, length), MIGRATE);
    JsonValue contract = request.required("contract");
    MigrateOptions options = Options.migrate(request, http);
    JsonValue instance = request.instance();
    return Answers.ok(
        meters.counted(
            registry
                .engine()
                .migrations(new Contracts(registry).history(contract), options)
                .migrate(instance)));
  }

  @POST
  @Path("diff")
  @Consumes(APPLICATION_JSON)
  public Response diff(InputStream body, @HeaderParam(CONTENT_LENGTH) long length) {
    Members request = new Members(bodies.read(body, length), List.of("old", "new"));
    Contracts contracts = new Contracts(registry);
    Release old = contracts.release(request.required("old"), "/old");
    Release next = contracts.release(request.required("new"), "/new");
    return Answers.ok(registry.engine().diff(old.contract(), next.contract()));
  }

  @POST
  @Path("cases")
  @Consumes(APPLICATION_JSON)
  public Response cases(InputStream body, @HeaderParam(CONTENT_LENGTH) long length) {
    Members request = new Members(bodies.read(body, length), List.of("contract"));
    return Answers.ok(admit(request.required("contract")).cases());
  }

  @POST
  @Path("lint")
  @Consumes(APPLICATION_JSON)
  public Response lint(InputStream body, @HeaderParam(CONTENT_LENGTH) long length) {
    Members request = new Members(bodies.read(body, length), List.of("contract", "profiles"));
    return Answers.ok(
        admit(request.required("contract"))
            .lint(thresholds.withProfiles(request.texts("profiles"))));
  }

  private AdmittedContract admit(JsonValue contract) {
    return new Contracts(registry).admit(contract);
  }
}

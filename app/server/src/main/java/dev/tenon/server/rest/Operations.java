package dev.tenon.server.rest;

import static jakarta.ws.rs.core.HttpHeaders.CONTENT_LENGTH;
import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.tenon.api.MigrateOptions;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.json.Pointers;
import dev.tenon.server.http.Answers;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operations that take their contract in the request. */
@Path("/")
@ApplicationScoped
public class Operations {
  private static final List<String> COMPILE = List.of("contract", "contracts", "profile");
  private static final List<String> VALIDATE =
      List.of(
          "contract",
          "instance",
          "instanceText",
          "profile",
          "binding",
          "side",
          "feedback",
          "callId",
          "repair",
          "revealKeys");
  private static final List<String> ENCODE =
      List.of("contract", "instance", "profile", "binding", "side", "revealKeys");
  private static final List<String> MIGRATE =
      List.of("contract", "instance", "from", "allowLoss", "revealKeys");

  // JAX-RS and CDI's proxy both want a constructor without arguments.
  @Inject Tenon tenon;
  @Inject BodyReader bodies;

  @GET
  @Path("profiles")
  public Response profiles() {
    return Answers.ok(tenon.profiles());
  }

  @POST
  @Path("compile")
  @Consumes(APPLICATION_JSON)
  public Response compile(InputStream body, @HeaderParam(CONTENT_LENGTH) long length) {
    Members request = new Members(bodies.read(body, length), COMPILE);
    String profile = request.requiredText("profile");
    JsonValue contracts = request.optional("contracts");
    if (contracts == null) {
      return Answers.ok(tenon.admit(request.required("contract")).compile(profile));
    }
    if (request.optional("contract") != null) {
      throw Members.notBoth("contract", "contracts");
    }
    return Answers.ok(ToolSetAnswer.of(tenon.compile(tools(contracts), profile)));
  }

  @POST
  @Path("validate")
  @Consumes(APPLICATION_JSON)
  public Response validate(InputStream body, @HeaderParam(CONTENT_LENGTH) long length) {
    Members request = new Members(bodies.read(body, length), VALIDATE);
    JsonValue contract = request.required("contract");
    ValidateOptions options = options(request, request.text("profile"));
    String text = request.text("instanceText");
    if (text == null) {
      JsonValue instance = request.instance();
      return Answers.ok(tenon.admit(contract).validate(instance, options));
    }
    if (request.hasInstance()) {
      throw Members.notBoth("instance", "instanceText");
    }
    return Answers.ok(tenon.admit(contract).validate(JsonWriter.utf8(text), options));
  }

  @POST
  @Path("encode")
  @Consumes(APPLICATION_JSON)
  public Response encode(InputStream body, @HeaderParam(CONTENT_LENGTH) long length) {
    Members request = new Members(bodies.read(body, length), ENCODE);
    JsonValue instance = request.instance();
    ValidateOptions options = options(request, request.requiredText("profile"));
    return Answers.ok(tenon.admit(request.required("contract")).encode(instance, options));
  }

  @POST
  @Path("migrate")
  @Consumes(APPLICATION_JSON)
  public Response migrate(InputStream body, @HeaderParam(CONTENT_LENGTH) long length) {
    Members request = new Members(bodies.read(body, length), MIGRATE);
    JsonValue contract = request.required("contract");
    List<JsonValue> versions = contract instanceof JsonArray list ? list : List.of(contract);
    if (versions.isEmpty()) {
      throw Members.mustBe(
          "contract", "a contract, or a list of versions whose last is the target");
    }
    MigrateOptions options =
        new MigrateOptions(
            request.version("from"), request.flag("allowLoss"), request.flag("revealKeys"));
    return Answers.ok(tenon.migrate(versions, request.instance(), options));
  }

  private static ValidateOptions options(Members request, @Nullable String profile) {
    return new ValidateOptions(
        profile,
        request.text("binding"),
        request.side(),
        request.flag("revealKeys"),
        request.flag("feedback"),
        request.flag("repair"),
        request.text("callId"));
  }

  /** A list, or the tools of an MCP tools/list result, with or without its JSON-RPC wrapper. */
  private static List<JsonValue> tools(JsonValue contracts) {
    if (contracts instanceof JsonArray list) {
      return list;
    }
    JsonValue result = Pointers.step(contracts, "result");
    if (Pointers.step(result == null ? contracts : result, "tools") instanceof JsonArray list) {
      return list;
    }
    throw Members.mustBe("contracts", "a list of contracts, or an MCP tools/list result");
  }
}

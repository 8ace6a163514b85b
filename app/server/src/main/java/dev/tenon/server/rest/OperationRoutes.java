package dev.tenon.server.rest;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.AdmittedTools;
import dev.tenon.api.Diff;
import dev.tenon.api.JsonValues;
import dev.tenon.api.LintOptions;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.PreparedMigration;
import dev.tenon.api.Release;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.server.http.CallMetrics;
import dev.tenon.server.http.CompileResponseCache;
import dev.tenon.server.http.CostClass;
import dev.tenon.server.http.Responses;
import dev.tenon.server.registry.Registry;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.function.Function;

/** The operations that take their contract, or its name, in the request. */
@Path("/")
@Dependent
public class OperationRoutes {
  private static final List<String> COMPILE = List.of("contract", "contracts", "profile", "strict");
  private static final List<String> VALIDATE =
      Options.after(
          List.of("contract", "contracts", "tool", "instance", "instanceText"), Options.VALIDATE);
  private static final List<String> ENCODE =
      List.of("contract", "instance", "profile", "binding", "side", "revealKeys");
  private static final List<String> LINT = List.of("contract", "contracts", "profiles");
  private static final List<String> MIGRATE =
      Options.after(List.of("contract", "instance"), Options.MIGRATE);

  // JAX-RS wants a constructor without arguments.
  @Inject Registry registry;
  @Inject BodyReader bodies;
  @Inject CallMetrics meters;

  @SuppressWarnings("NullAway.Init")
  @Context
  HttpServletRequest http;

  @Inject CompileResponseCache compiled;
  @Inject LintOptions thresholds;

  @GET
  @Path("profiles")
  @Cost(CostClass.NO_BODY)
  public Response profiles() {
    return Responses.ok(registry.engine().profiles());
  }

  @POST
  @Path("compile")
  @Consumes(APPLICATION_JSON)
  @Cost(CostClass.CONTRACTS)
  public Response compile() {
    return Responses.exactly(bodies.answer(http, COMPILE, this::compile));
  }

  private byte[] compile(LazyRequest request) {
    Members members = request.members();
    String profile = members.requiredText("profile");
    byte[] tools = request.contracts();
    ContractResolver contracts = new ContractResolver(registry);
    if (tools == null) {
      members.refuseWithout("strict", "contracts");
      return compiled.json(request.contract().apply(contracts).compile(profile), one -> one);
    }
    List<String> strict = members.texts("strict");
    return compiled.json(contracts.admitTools(tools).compile(profile, strict), ToolSetResponse::of);
  }

  @POST
  @Path("validate")
  @Consumes(APPLICATION_JSON)
  @Cost(CostClass.INLINE_VALIDATION)
  public Response validate() {
    return Responses.ok(bodies.answer(http, VALIDATE, this::validate));
  }

  private Object validate(LazyRequest request) {
    Members members = request.members();
    byte[] tools = request.contracts();
    ContractResolver contracts = new ContractResolver(registry);
    if (tools == null) {
      members.refuseWithout("tool", "contracts");
      Function<ContractResolver, AdmittedContract> contract = request.contract();
      ValidateOptions options = Options.validate(members, http);
      return meters.counted(
          request.judge(json -> contract.apply(contracts).validate(json, options)));
    }
    String name = members.requiredText("tool");
    ValidateOptions options = Options.validate(members, http);
    AdmittedTools set = contracts.admitTools(tools).admitted();
    Verdict verdict = meters.counted(request.judge(json -> set.validate(name, json, options)));
    JsonObjectBuilder answer = JsonValues.JSON.createObjectBuilder(verdict.toJson());
    set.find(name, options.profile()).ifPresent(tool -> answer.add("tool", tool.contract().name()));
    return answer.build();
  }

  @POST
  @Path("encode")
  @Consumes(APPLICATION_JSON)
  @Cost(CostClass.CONTRACTS)
  public Response encode() {
    Members request = new Members(bodies.read(http), ENCODE);
    JsonValue instance = request.instance();
    ValidateOptions options =
        Options.validate(request, http).withProfile(request.requiredText("profile"));
    return Responses.ok(
        meters.counted(admit(request.required("contract")).encode(instance, options)));
  }

  @POST
  @Path("migrate")
  @Consumes(APPLICATION_JSON)
  @Cost(CostClass.CONTRACTS)
  public Response migrate() {
    Members request = new Members(bodies.read(http), MIGRATE);
    JsonValue contract = request.required("contract");
    MigrateOptions options = Options.migrate(request, http);
    JsonValue instance = request.instance();
    PreparedMigration migration =
        registry.engine().migrations(new ContractResolver(registry).history(contract), options);
    byte[] text = options.pointer().isEmpty() ? null : bodies.memberText(http, "instance");
    return Responses.ok(
        meters.counted(text == null ? migration.migrate(instance) : migration.migrate(text)));
  }

  @POST
  @Path("diff")
  @Consumes(APPLICATION_JSON)
  @Cost(CostClass.CONTRACTS)
  public Response diff() {
    Members request = new Members(bodies.read(http), List.of("old", "new", "suggest"));
    boolean suggest = request.flag("suggest");
    ContractResolver contracts = new ContractResolver(registry);
    Release old = contracts.release(request.required("old"), "/old");
    Release next = contracts.release(request.required("new"), "/new");
    Diff diff = registry.engine().diff(old.contract(), next.contract());
    return Responses.ok(
        suggest ? diff.with(registry.engine().suggest(old.contract(), next.contract())) : diff);
  }

  @POST
  @Path("cases")
  @Consumes(APPLICATION_JSON)
  @Cost(CostClass.CONTRACTS)
  public Response cases() {
    Members request = new Members(bodies.read(http), List.of("contract"));
    return Responses.ok(admit(request.required("contract")).cases());
  }

  @POST
  @Path("lint")
  @Consumes(APPLICATION_JSON)
  @Cost(CostClass.CONTRACTS)
  public Response lint() {
    return Responses.ok(bodies.answer(http, LINT, this::lint));
  }

  private Object lint(LazyRequest request) {
    LintOptions options = thresholds.withProfiles(request.members().texts("profiles"));
    byte[] text = request.contracts();
    ContractResolver contracts = new ContractResolver(registry);
    if (text == null) {
      return request.contract().apply(contracts).lint(options);
    }
    ContractResolver.Tools tools = contracts.admitTools(text);
    return ToolSetReportResponse.of(
        tools.admitted().lint(options), tools.unknown(), tools.pointers());
  }

  private AdmittedContract admit(JsonValue contract) {
    return new ContractResolver(registry).admit(contract);
  }
}

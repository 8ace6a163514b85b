package dev.tenon.server.rest;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.tenon.api.Tenon;
import dev.tenon.files.PositionTree;
import dev.tenon.files.YamlDocument;
import dev.tenon.server.http.CostClass;
import dev.tenon.server.http.RequestBody;
import dev.tenon.server.http.Responses;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.json.JsonValue;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells an editor what a text holds, and where. */
@Path("/")
@ApplicationScoped
public class ReadRoutes {
  /**
   * What a text holds.
   *
   * @param tools the pointers of its tools, if it is a set
   * @param value YAML as JSON
   */
  @JsonbPropertyOrder({"tools", "value", "positions"})
  public record TextContents(
      @Nullable List<String> tools, @Nullable JsonValue value, @Nullable PositionTree positions) {}

  @Inject Tenon tenon;
  @Inject BodyReader bodies;

  @POST
  @Path("read")
  @Consumes(APPLICATION_JSON)
  @Cost(CostClass.CONVERSION)
  public Response json(@Context HttpServletRequest http) {
    return Responses.ok(new TextContents(tools(bodies.read(http)), null, null));
  }

  @POST
  @Path("read")
  @Consumes("application/yaml")
  @Cost(CostClass.YAML)
  public Response yaml(@Context HttpServletRequest http) {
    YamlDocument yaml = YamlDocument.read(RequestBody.of(http).bytes(), tenon);
    return Responses.ok(new TextContents(tools(yaml.value()), yaml.value(), yaml.positions()));
  }

  private @Nullable List<String> tools(JsonValue document) {
    return tenon.toolsIn(document).map(tools -> List.copyOf(tools.keySet())).orElse(null);
  }
}

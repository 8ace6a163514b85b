package dev.tenon.server.rest;

import static java.util.Objects.requireNonNull;

import dev.tenon.server.http.AccessPolicy;
import dev.tenon.server.http.CallMetrics;
import dev.tenon.server.http.CostClass;
import dev.tenon.server.http.ProblemDocument;
import dev.tenon.server.http.RequestBody;
import dev.tenon.server.http.Responses;
import jakarta.enterprise.inject.spi.CDI;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.lang.reflect.Method;
import java.security.Principal;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Puts a filter before each route, which names it for the metrics, requires the role for {@link
 * RegistryWrites}, and admits the body by the route's {@link Cost}.
 */
@Provider
public class RouteFeature implements DynamicFeature {
  @Override
  public void configure(ResourceInfo resource, FeatureContext context) {
    Method method = resource.getResourceMethod();
    Path path =
        method.isAnnotationPresent(Path.class)
            ? method.getAnnotation(Path.class)
            : method.getDeclaringClass().getAnnotation(Path.class);
    if (path != null) {
      Cost cost = requireNonNull(method.getAnnotation(Cost.class), method + " has no @Cost");
      boolean writes = RegistryWrites.class.isAssignableFrom(resource.getResourceClass());
      context.register(new RouteFilter(verb(method) + " /" + path.value(), cost.value(), writes));
    }
  }

  private static String verb(Method method) {
    return Stream.of(method.getAnnotations())
        .map(annotation -> annotation.annotationType().getAnnotation(HttpMethod.class))
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow()
        .value();
  }

  private record RouteFilter(String name, CostClass cost, boolean writes)
      implements ContainerRequestFilter {
    @Override
    public void filter(ContainerRequestContext request) throws IOException {
      request.setProperty(CallMetrics.CALL, name);
      RequestBody body = (RequestBody) request.getProperty(RequestBody.ATTRIBUTE);
      Optional<ProblemDocument> refusal = writes ? refusalToWrite(request) : Optional.empty();
      if (refusal.isEmpty()) {
        body.admit(cost);
      } else {
        body.discard();
        request.abortWith(Responses.problem(refusal.get()).build());
      }
    }

    private static Optional<ProblemDocument> refusalToWrite(ContainerRequestContext request) {
      Principal caller = request.getSecurityContext().getUserPrincipal();
      return CDI.current().select(AccessPolicy.class).get().refusalToRegister(caller);
    }
  }
}

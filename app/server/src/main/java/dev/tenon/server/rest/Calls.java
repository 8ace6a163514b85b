package dev.tenon.server.rest;

import dev.tenon.server.http.Access;
import dev.tenon.server.http.Answers;
import dev.tenon.server.http.Meters;
import jakarta.enterprise.inject.spi.CDI;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import jakarta.ws.rs.ext.Provider;
import java.lang.reflect.Method;
import java.util.Objects;
import java.util.stream.Stream;

/** Gives each call its name in the metrics, and guards those of {@link RegistryWrites}. */
@Provider
public class Calls implements DynamicFeature {
  @Override
  public void configure(ResourceInfo resource, FeatureContext context) {
    Method method = resource.getResourceMethod();
    Path path = method.getAnnotation(Path.class);
    if (path != null) {
      boolean writes = RegistryWrites.class.isAssignableFrom(resource.getResourceClass());
      context.register(new Call(verb(method) + " /" + path.value(), writes));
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

  private record Call(String name, boolean writes) implements ContainerRequestFilter {
    @Override
    public void filter(ContainerRequestContext request) {
      request.setProperty(Meters.CALL, name);
      if (writes) {
        CDI.current()
            .select(Access.class)
            .get()
            .refusalToRegister(request.getSecurityContext().getUserPrincipal())
            .ifPresent(problem -> request.abortWith(Answers.problem(problem).build()));
      }
    }
  }
}

package dev.tenon.server.rest;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.ApplicationPath;
import jakarta.ws.rs.core.Application;
import java.util.Set;
import org.eclipse.microprofile.auth.LoginConfig;

/** The root of the REST interface. */
@LoginConfig(authMethod = "MP-JWT", realmName = "Tenon")
@ApplicationPath("api/v1")
@ApplicationScoped
public class RestApplication extends Application {
  @Inject OperationRoutes operations;
  @Inject ValidationRoutes validations;
  @Inject MigrationRoutes migrations;

  @Override
  public Set<Class<?>> getClasses() {
    return Set.of(
        ReadRoutes.class,
        RegistryReads.class,
        RegistryWrites.class,
        RouteFeature.class,
        ProblemMapper.class,
        MalformedUrlFilter.class,
        DefaultContentTypeFilter.class);
  }

  /** The busiest resources are singletons, because a class is looked up in CDI for every call. */
  @Override
  @SuppressWarnings("deprecation")
  public Set<Object> getSingletons() {
    return Set.of(operations, validations, migrations);
  }
}

package dev.tenon.server.host;

import dev.tenon.server.registry.Registry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Tells {@code /health/ready} whether the registry's database answers. */
@Readiness
@ApplicationScoped
public class DatabaseCheck implements HealthCheck {
  @Inject Registry registry;

  @Override
  public HealthCheckResponse call() {
    return HealthCheckResponse.named("database").status(registry.isReady()).build();
  }
}

package dev.tenon.server.host;

import jakarta.enterprise.context.ApplicationScoped;
import java.lang.management.ManagementFactory;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;

/** Tells {@code /health/live} whether threads are deadlocked, which only a restart cures. */
@Liveness
@ApplicationScoped
public class DeadlockCheck implements HealthCheck {
  @Override
  public HealthCheckResponse call() {
    boolean free = ManagementFactory.getThreadMXBean().findDeadlockedThreads() == null;
    return HealthCheckResponse.named("threads").status(free).build();
  }
}

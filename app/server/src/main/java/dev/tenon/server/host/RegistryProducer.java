package dev.tenon.server.host;

import dev.tenon.api.Tenon;
import dev.tenon.server.http.AdmissionControl;
import dev.tenon.server.registry.Registry;
import dev.tenon.server.store.Database;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.ConfigProvider;

/** Opens the registry while the application starts, and closes it when that stops. */
@Dependent
class RegistryProducer {
  private static final Logger LOG = Logger.getLogger(RegistryProducer.class.getName());

  /** These log every routine step. Without a strong reference, their levels would be reset. */
  private static final List<Logger> LIBRARIES =
      List.of(Logger.getLogger("com.zaxxer.hikari"), Logger.getLogger("org.flywaydb"));

  private final Settings settings = new Settings(ConfigProvider.getConfig());

  @Produces
  @Singleton
  Registry registry(Tenon engine, AdmissionControl admission) {
    LIBRARIES.forEach(logger -> logger.setLevel(Level.SEVERE));
    Database database =
        EngineProducer.orStop(
            settings,
            () ->
                settings
                    .databaseUrl()
                    .map(Database::postgres)
                    .orElseGet(() -> Database.embedded(settings.data())));
    database.setWaitListener(admission.heap()::releasingWhileStalled);
    return new Registry(database, engine);
  }

  void close(@Disposes Registry registry) {
    registry.close();
  }

  void start(
      @Observes @Initialized(ApplicationScoped.class) Object application, Registry registry) {
    String place =
        settings.databaseUrl().isPresent() ? "PostgreSQL" : "SQLite in " + settings.data();
    LOG.info("Registry: " + place + (registry.isReady() ? "" : ", which does not answer yet"));
  }
}

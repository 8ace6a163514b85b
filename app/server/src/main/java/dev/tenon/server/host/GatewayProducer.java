package dev.tenon.server.host;

import dev.tenon.api.Tenon;
import dev.tenon.server.gateway.Upstream;
import dev.tenon.server.gateway.Upstreams;
import dev.tenon.server.http.SpoolStorage;
import dev.tenon.server.registry.Registry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.TreeMap;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.ConfigProvider;
import org.eclipse.microprofile.metrics.MetricRegistry;

/** Sets the upstreams up while the application starts. None is asked, so none need be running. */
@Dependent
class GatewayProducer {
  private static final Logger LOG = Logger.getLogger(GatewayProducer.class.getName());

  private final Settings settings = new Settings(ConfigProvider.getConfig());

  @Inject MetricRegistry metrics;

  @Produces
  @Singleton
  Upstreams upstreams(Tenon engine, Registry registry) {
    return EngineProducer.orStop(
        settings,
        () -> {
          UpstreamSettings read = settings.upstreams();
          Map<String, Upstream> byName = new TreeMap<>();
          read.names()
              .forEach(
                  name ->
                      byName.put(
                          name,
                          read.read(name, engine, registry, settings.gatewayBytes(), metrics)));
          return new Upstreams(
              byName, new SpoolStorage(settings.spoolBytes(), settings.gatewayMemory()));
        });
  }

  void close(@Disposes Upstreams upstreams) {
    upstreams.close();
  }

  void start(
      @Observes @Initialized(ApplicationScoped.class) Object application, Upstreams upstreams) {
    upstreams.names().forEach(name -> LOG.info("Gateway: /gateway/" + name));
  }
}

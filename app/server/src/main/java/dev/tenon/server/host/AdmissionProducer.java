package dev.tenon.server.host;

import dev.tenon.api.Tenon;
import dev.tenon.server.http.AdmissionControl;
import dev.tenon.server.http.CompileResponseCache;
import dev.tenon.server.http.HeapBudget;
import dev.tenon.server.http.SpoolStorage;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.ConfigProvider;

/** Divides the heap between caches and requests, and limits the disk space for bodies. */
@Dependent
class AdmissionProducer {
  private final Settings settings = new Settings(ConfigProvider.getConfig());

  @Produces
  @Singleton
  CompileResponseCache compileAnswers(Tenon tenon) {
    return new CompileResponseCache(answerBytes(tenon));
  }

  @Produces
  @Singleton
  AdmissionControl admissionControl(Tenon tenon) {
    return EngineProducer.orStop(
        settings,
        () ->
            new AdmissionControl(
                new SpoolStorage(settings.spoolBytes(), SpoolStorage.MEMORY),
                new HeapBudget(
                    Settings.HEAP,
                    tenon.limits().cacheBytes() + answerBytes(tenon) + settings.gatewayMemory()),
                tenon.limits().bytes(),
                settings.gatewayBytes(),
                settings.longestWait()));
  }

  private static long answerBytes(Tenon tenon) {
    return tenon.limits().cacheBytes() / 4;
  }

  void start(
      @Observes @Initialized(ApplicationScoped.class) Object application,
      AdmissionControl checkedNow) {}
}

package dev.tenon.server.host;

import static java.util.stream.Collectors.joining;

import dev.tenon.api.LintOptions;
import dev.tenon.api.ProfileInfo;
import dev.tenon.api.Tenon;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.ConfigProvider;

/** Builds the one engine while the application starts, so that a bad set-up stops the start. */
@Dependent
class EngineProducer {
  private static final Logger LOG = Logger.getLogger(EngineProducer.class.getName());

  @Produces
  @Singleton
  Tenon engine() {
    Settings settings = new Settings(ConfigProvider.getConfig());
    return orStop(settings, settings::engine);
  }

  @Produces
  @Singleton
  LintOptions lintThresholds() {
    Settings settings = new Settings(ConfigProvider.getConfig());
    return orStop(settings, settings::lint);
  }

  /** Runs a part of the start, and says why if it fails. */
  static <T> T orStop(Settings settings, Supplier<T> part) {
    try {
      return part.get();
    } catch (RuntimeException e) {
      LOG.severe("Tenon cannot start: " + e.getMessage());
      if (settings.exitOnFailure()) {
        // Liberty would stay up without its application. Its shutdown waits for this very start to
        // end, so another thread must ask for it.
        new Thread(() -> System.exit(1), "tenon-exit").start();
      }
      throw e;
    }
  }

  void start(
      @Observes @Initialized(ApplicationScoped.class) Object application,
      Tenon tenon,
      LintOptions checkedNow) {
    List<ProfileInfo> profiles = tenon.profiles();
    LOG.info("Profiles: " + profiles.stream().map(EngineProducer::name).collect(joining(", ")));
    for (ProfileInfo profile : profiles) {
      if (profile.stale()) {
        LOG.warning(
            "The profile %s is stale: its vendor's documentation was read on %s"
                .formatted(name(profile), profile.docsRetrieved()));
      }
    }
  }

  private static String name(ProfileInfo profile) {
    return profile.id() + "@" + profile.revision();
  }
}

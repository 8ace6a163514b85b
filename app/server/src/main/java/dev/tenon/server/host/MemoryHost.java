package dev.tenon.server.host;

import dev.tenon.api.Tenon;
import dev.tenon.server.http.CompileAnswers;
import dev.tenon.server.http.Intake;
import dev.tenon.server.http.Room;
import dev.tenon.server.http.Spools;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.ConfigProvider;

/** Shares out the heap that the JVM has, and the disk space for bodies. */
@Dependent
class MemoryHost {
  private final Settings settings = new Settings(ConfigProvider.getConfig());

  @Produces
  @Singleton
  Spools spools() {
    return EngineHost.orStop(settings, () -> new Spools(settings.spoolBytes()));
  }

  @Produces
  @Singleton
  CompileAnswers compileAnswers(Tenon tenon) {
    return new CompileAnswers(answerBytes(tenon));
  }

  @Produces
  @Singleton
  Room room(Tenon tenon) {
    return new Room(Settings.HEAP, tenon.limits().cacheBytes() + answerBytes(tenon));
  }

  @Produces
  @Singleton
  Intake intake(Spools spools, Room room, Tenon tenon) {
    return EngineHost.orStop(
        settings, () -> new Intake(spools, room, tenon.limits().bytes(), settings.longestWait()));
  }

  private static long answerBytes(Tenon tenon) {
    return tenon.limits().cacheBytes() / 4;
  }

  void start(
      @Observes @Initialized(ApplicationScoped.class) Object application, Intake checkedNow) {}
}

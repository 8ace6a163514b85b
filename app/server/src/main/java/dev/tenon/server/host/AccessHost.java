package dev.tenon.server.host;

import dev.tenon.server.http.Access;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;

/** Decides who is served while the application starts, so that half a set-up stops the start. */
@Dependent
class AccessHost {
  private static final Logger LOG = Logger.getLogger(AccessHost.class.getName());
  private static final String KEY = "MP_JWT_VERIFY_PUBLICKEY_LOCATION";

  @Produces
  @Singleton
  Access access() {
    Config config = ConfigProvider.getConfig();
    return EngineHost.orStop(new Settings(config), () -> decide(config));
  }

  void start(@Observes @Initialized(ApplicationScoped.class) Object application, Access access) {
    LOG.info("Access: " + (access == Access.LOCAL ? "this machine only" : "by token"));
  }

  private static Access decide(Config config) {
    boolean inline = setting(config, "mp.jwt.verify.publickey").isPresent();
    boolean located = setting(config, "mp.jwt.verify.publickey.location").isPresent();
    boolean issuer = setting(config, "mp.jwt.verify.issuer").isPresent();
    if (inline || located) {
      require(!inline || !located, "set MP_JWT_VERIFY_PUBLICKEY or " + KEY + ", not both");
      require(issuer, "a key for tokens needs MP_JWT_VERIFY_ISSUER too");
      return Access.TOKENS;
    }
    require(
        !issuer && setting(config, "mp.jwt.verify.audiences").isEmpty(),
        "an issuer or audience for tokens needs " + KEY + " too");
    require(
        setting(config, "tenon.host").orElse("localhost").matches("localhost|127\\.0\\.0\\.1|::1"),
        "a TENON_HOST other than localhost needs tokens: set MP_JWT_VERIFY_ISSUER and " + KEY);
    return Access.LOCAL;
  }

  private static Optional<String> setting(Config config, String name) {
    return config.getOptionalValue(name, String.class).filter(value -> !value.isBlank());
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}

package dev.tenon.server.host;

import dev.tenon.server.http.AccessPolicy;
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

/** Decides who is served while the application starts, so an incomplete set-up stops the start. */
@Dependent
class AccessProducer {
  private static final Logger LOG = Logger.getLogger(AccessProducer.class.getName());
  private static final String KEY = "MP_JWT_VERIFY_PUBLICKEY_LOCATION";

  @Produces
  @Singleton
  AccessPolicy access() {
    Config config = ConfigProvider.getConfig();
    return EngineProducer.orStop(new Settings(config), () -> decide(config));
  }

  void start(
      @Observes @Initialized(ApplicationScoped.class) Object application, AccessPolicy access) {
    LOG.info("Access: " + (access == AccessPolicy.LOCAL ? "this machine only" : "by token"));
  }

  private static AccessPolicy decide(Config config) {
    boolean inline = setting(config, "mp.jwt.verify.publickey").isPresent();
    boolean located = setting(config, "mp.jwt.verify.publickey.location").isPresent();
    boolean issuer = setting(config, "mp.jwt.verify.issuer").isPresent();
    if (inline || located) {
      require(!inline || !located, "set MP_JWT_VERIFY_PUBLICKEY or " + KEY + ", not both");
      require(issuer, "a key for tokens needs MP_JWT_VERIFY_ISSUER too");
      return AccessPolicy.TOKENS;
    }
    require(
        !issuer && setting(config, "mp.jwt.verify.audiences").isEmpty(),
        "an issuer or audience for tokens needs " + KEY + " too");
    require(
        setting(config, "tenon.host").orElse("localhost").matches("localhost|127\\.0\\.0\\.1|::1"),
        "a TENON_HOST other than localhost needs tokens: set MP_JWT_VERIFY_ISSUER and " + KEY);
    return AccessPolicy.LOCAL;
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

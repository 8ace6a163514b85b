package dev.tenon.kafka;

import static org.apache.kafka.common.config.ConfigDef.Importance.HIGH;
import static org.apache.kafka.common.config.ConfigDef.Importance.LOW;
import static org.apache.kafka.common.config.ConfigDef.Importance.MEDIUM;
import static org.apache.kafka.common.config.ConfigDef.NO_DEFAULT_VALUE;

import dev.tenon.api.EngineSettings;
import dev.tenon.api.Tenon;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.config.AbstractConfig;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.config.ConfigDef.LambdaValidator;
import org.apache.kafka.common.config.ConfigDef.Range;
import org.apache.kafka.common.config.ConfigDef.ValidString;
import org.apache.kafka.common.config.ConfigException;
import org.apache.kafka.common.config.types.Password;
import org.jspecify.annotations.Nullable;

/**
 * The transformation's settings.
 *
 * @param shared the {@code tenon.*} settings, which all hosts read
 */
record Settings(
    String name,
    int version,
    boolean migrates,
    @Nullable String folder,
    @Nullable String registry,
    @Nullable Password token,
    Duration refresh,
    Duration patience,
    @Nullable Integer from,
    boolean allowLoss,
    String headers,
    Map<String, ?> shared) {
  static final String TOKEN = "registry.token";
  private static final String TARGET_FORM = "a name and a version number, as in orders@3";

  static ConfigDef definition() {
    return new ConfigDef()
        .define(
            "contract",
            ConfigDef.Type.STRING,
            NO_DEFAULT_VALUE,
            LambdaValidator.with(Settings::checkTarget, () -> TARGET_FORM),
            HIGH,
            "The version that every record must reach.")
        .define(
            "mode",
            ConfigDef.Type.STRING,
            "migrate",
            ValidString.in("migrate", "validate"),
            HIGH,
            "Whether to migrate each value, or only to check it.")
        .define(
            "folder",
            ConfigDef.Type.STRING,
            null,
            HIGH,
            "A folder with the contract's versions, on every worker.")
        .define(
            "registry",
            ConfigDef.Type.STRING,
            null,
            HIGH,
            "The address of a Tenon server, in place of a folder.")
        .define(TOKEN, ConfigDef.Type.PASSWORD, null, MEDIUM, "A bearer token for the registry.")
        .define(
            "registry.refresh.ms",
            ConfigDef.Type.INT,
            60_000,
            Range.atLeast(100),
            LOW,
            "How often to look for changes in the registry.")
        // Less than the consumer's default max.poll.interval.ms.
        .define(
            "registry.wait.ms",
            ConfigDef.Type.INT,
            240_000,
            Range.atLeast(0),
            LOW,
            "How long a record that needs the registry waits for it, before the task fails.")
        .define(
            "from",
            ConfigDef.Type.INT,
            null,
            MEDIUM,
            "The version of records that have no schema_version.")
        .define(
            "allow.loss",
            ConfigDef.Type.BOOLEAN,
            false,
            MEDIUM,
            "Whether a downgrade may drop information.")
        .define(
            "headers",
            ConfigDef.Type.STRING,
            "string",
            ValidString.in("string", "bytes", "none"),
            LOW,
            "The type of the provenance headers. ByteArrayConverter can write only bytes.");
  }

  /** With "latest", two tasks could write different versions at the same time. */
  private static void checkTarget(String key, @Nullable Object value) {
    if (!String.valueOf(value).matches(".+@[1-9][0-9]{0,8}")) {
      throw new ConfigException(key, value, "give " + TARGET_FORM);
    }
  }

  static Settings of(Map<String, ?> given) {
    AbstractConfig config = new AbstractConfig(definition(), given, false);
    if ((config.getString("folder") == null) == (config.getString("registry") == null)) {
      throw new ConfigException("set either folder or registry");
    }
    String target = config.getString("contract");
    int at = target.lastIndexOf('@');
    return new Settings(
        target.substring(0, at),
        Integer.parseInt(target.substring(at + 1)),
        config.getString("mode").equals("migrate"),
        config.getString("folder"),
        config.getString("registry"),
        config.getPassword(TOKEN),
        Duration.ofMillis(config.getInt("registry.refresh.ms")),
        Duration.ofMillis(config.getInt("registry.wait.ms")),
        config.getInt("from"),
        config.getBoolean("allow.loss"),
        config.getString("headers"),
        config.originalsWithPrefix("tenon.", false));
  }

  String target() {
    return name + "@" + version;
  }

  /** It has no cache, since {@link Versions} holds all that is admitted. */
  Tenon engine() {
    EngineSettings common =
        new EngineSettings(
            key -> Optional.ofNullable(shared.get(key)).map(String::valueOf), Path.of(""));
    return common.builder().limits(common.limits(0, Long.MAX_VALUE)).build();
  }
}

package dev.tenon.kafka;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.PluginException;
import dev.tenon.api.TenonException;
import dev.tenon.files.InputException;
import dev.tenon.registry.RegistryException;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.config.ConfigException;
import org.apache.kafka.connect.components.Versioned;
import org.apache.kafka.connect.connector.ConnectRecord;
import org.apache.kafka.connect.transforms.Transformation;
import org.jspecify.annotations.Nullable;

/** The transformation: validates or migrates each record's JSON to one version of a contract. */
public final class ApplyContract<R extends ConnectRecord<R>>
    implements Transformation<R>, Versioned {
  private @Nullable RecordTransformer transformer;

  @Override
  public ConfigDef config() {
    return Settings.definition();
  }

  @Override
  public void configure(Map<String, ?> given) {
    close();
    try {
      transformer = withOwnLoader(() -> new RecordTransformer(Settings.of(given)));
    } catch (InputException e) {
      throw new ConfigException((e.place() == null ? "" : e.place() + ": ") + e.getMessage());
    } catch (TenonException | PluginException | RegistryException e) {
      throw new ConfigException(e.getMessage());
    }
  }

  @Override
  public R apply(R record) {
    return withOwnLoader(() -> requireNonNull(transformer, "call configure first").apply(record));
  }

  /**
   * JSON-P and Vert.x find their providers by the thread's context loader, which may be that of the
   * connector, with other copies of both.
   */
  private static <T> T withOwnLoader(Supplier<T> work) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(ApplyContract.class.getClassLoader());
    try {
      return work.get();
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  @Override
  public String version() {
    return requireNonNullElse(ApplyContract.class.getPackage().getImplementationVersion(), "0");
  }

  @Override
  public void close() {
    if (transformer != null) {
      transformer.close();
    }
  }
}

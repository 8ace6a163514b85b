package dev.tenon.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Problem;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import jakarta.json.JsonValue;
import java.nio.ByteBuffer;
import java.util.function.Supplier;
import org.apache.kafka.connect.connector.ConnectRecord;
import org.apache.kafka.connect.errors.DataException;
import org.apache.kafka.connect.header.Headers;
import org.jspecify.annotations.Nullable;

/** Validates or migrates the value of a record, and adds the provenance to its headers. */
final class RecordTransformer implements AutoCloseable {
  private final Settings settings;
  private final Tenon tenon;
  private final @Nullable RegistryVersions registry;
  private final Supplier<Versions> versions;

  RecordTransformer(Settings settings) {
    this.settings = settings;
    tenon = settings.engine();
    String address = settings.registry();
    if (address == null) {
      Versions read = Versions.inFolder(tenon, settings, requireNonNull(settings.folder()));
      registry = null;
      versions = () -> read;
    } else {
      registry = new RegistryVersions(tenon, settings, address);
      versions = registry::known;
    }
  }

  <R extends ConnectRecord<R>> R apply(R record) {
    Object value = record.value();
    if (value == null) {
      return record;
    }
    Verdict verdict = judge(text(value));
    if (verdict instanceof Verdict.Rejected) {
      throw new DataException(JsonValues.text(verdict.toJson()));
    }
    Headers headers = record.headers().duplicate();
    add(headers, "tenon.contract", settings.target());
    if (verdict instanceof Verdict.Migrated migrated) {
      Verdict.Provenance provenance = migrated.provenance();
      add(headers, "tenon.from", String.valueOf(provenance.from()));
      add(headers, "tenon.source.sha256", provenance.sourceSha256());
      add(headers, "tenon.lossless", String.valueOf(migrated.lossless()));
      if (provenance.from() != provenance.to()) {
        byte[] json = JsonValues.bytes(migrated.instance());
        value =
            value instanceof String
                ? new String(json, UTF_8)
                : value instanceof ByteBuffer ? ByteBuffer.wrap(json) : json;
      }
    }
    return record.newRecord(
        record.topic(),
        record.kafkaPartition(),
        record.keySchema(),
        record.key(),
        record.valueSchema(),
        value,
        record.timestamp(),
        headers);
  }

  /** Connect copies an exception and its causes to headers and logs, so none is passed on. */
  private Verdict judge(byte[] json) {
    try {
      if (!settings.migrates()) {
        return versions.get().validate(json);
      }
      JsonValue instance = tenon.parse(json);
      Versions known = versions.get();
      return (registry != null && known.mayLack(instance) ? registry.current() : known)
          .migrate(instance);
    } catch (TenonException e) {
      Problem problem = e.problem();
      return new Verdict.Rejected(new Violation(problem.code(), "", problem.detail()));
    } catch (RuntimeException e) {
      // The class and the frames only: the message may quote the record.
      DataException safe =
          new DataException("Tenon failed unexpectedly: " + e.getClass().getName());
      safe.setStackTrace(e.getStackTrace());
      throw safe;
    }
  }

  private static byte[] text(Object value) {
    if (value instanceof byte[] bytes) {
      return bytes;
    }
    if (value instanceof String string) {
      return JsonValues.utf8(string);
    }
    if (value instanceof ByteBuffer buffer) {
      byte[] bytes = new byte[buffer.remaining()];
      buffer.duplicate().get(bytes);
      return bytes;
    }
    throw new TaskFailure(
        "the value must be JSON text, as bytes or a string, but is a "
            + value.getClass().getName()
            + ", whose numbers may already have been rounded; set value.converter to"
            + " org.apache.kafka.connect.converters.ByteArrayConverter");
  }

  private void add(Headers headers, String name, String value) {
    if (settings.headers().equals("string")) {
      headers.addString(name, value);
    } else if (settings.headers().equals("bytes")) {
      headers.addBytes(name, value.getBytes(UTF_8));
    }
  }

  @Override
  public void close() {
    if (registry != null) {
      registry.close();
    }
  }
}

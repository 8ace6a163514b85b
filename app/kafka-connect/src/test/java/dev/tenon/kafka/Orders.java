package dev.tenon.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.connect.sink.SinkRecord;

/** A contract whose every version renames one member, and records of it. */
final class Orders {
  private Orders() {}

  static String contract(int version) {
    String migration =
        ", \"migration\": [{\"op\": \"move\", \"from\": \"/n%d\", \"path\": \"/n%d\"}]"
            .formatted(version - 1, version);
    return """
        {"name": "orders", "version": %1$d, "schema": {"type": "object", "required": ["n%1$d"],
          "properties": {"schema_version": {"const": %1$d}, "n%1$d": {"type": "number"}},
          "additionalProperties": {"type": "number"}}%2$s}"""
        .formatted(version, version == 1 ? "" : migration);
  }

  static String order(int version) {
    return "{\"schema_version\":%1$d,\"n%1$d\":1.10}".formatted(version);
  }

  static SinkRecord record(Object value) {
    return new SinkRecord("orders", 3, null, "key", null, value, 7);
  }

  static String text(SinkRecord record) {
    return new String((byte[]) record.value(), UTF_8);
  }

  /** A transformation to version 2, unless the keys and values say otherwise. */
  static ApplyContract<SinkRecord> configured(String... settings) {
    Map<String, String> all = new HashMap<>(Map.of("contract", "orders@2"));
    for (int index = 0; index < settings.length; index += 2) {
      all.put(settings[index], settings[index + 1]);
    }
    ApplyContract<SinkRecord> transformation = new ApplyContract<>();
    transformation.configure(all);
    return transformation;
  }
}

package dev.tenon.kafka;

import static dev.tenon.kafka.Orders.order;
import static dev.tenon.kafka.Orders.record;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.common.config.ConfigException;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.connect.errors.DataException;
import org.apache.kafka.connect.sink.SinkRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApplyContractTest {
  @TempDir Path folder;

  @BeforeEach
  void writeContracts() throws IOException {
    for (int version = 1; version <= 3; version++) {
      Files.writeString(folder.resolve(version + ".json"), Orders.contract(version));
    }
  }

  private ApplyContract<SinkRecord> configured(String... settings) {
    return Orders.configured(
        Stream.concat(Stream.of("folder", folder.toString()), Stream.of(settings))
            .toArray(String[]::new));
  }

  @Test
  void aValueKeepsItsTypeAndItsDigits() {
    String rest = ":12345678901234567890.123456789012345678900,\"a\":1.10,\"b\":1E+400}";
    String old = "{\"schema_version\":1,\"n1\"" + rest;
    String next = "{\"schema_version\":2,\"n2\"" + rest;
    var transformation = configured();
    assertEquals(next, transformation.apply(record(old)).value());
    assertEquals(next, Orders.text(transformation.apply(record(old.getBytes(UTF_8)))));
    ByteBuffer buffer = UTF_8.encode("  x" + old).position(3);
    assertEquals(UTF_8.encode(next), transformation.apply(record(buffer)).value());
    assertEquals(3, buffer.position());
  }

  @Test
  void theProvenanceFollowsTheRecordsOwnHeaders() {
    SinkRecord given = record(order(1));
    given.headers().addString("trace", "t");
    SinkRecord result = configured().apply(given);
    List<String> headers = new ArrayList<>();
    result.headers().forEach(header -> headers.add(header.key() + "=" + header.value()));
    // printf '{"n1":1.1,"schema_version":1}' | sha256sum
    assertEquals(
        List.of(
            "trace=t",
            "tenon.contract=orders@2",
            "tenon.from=1",
            "tenon.source.sha256=15f825d2d606a0a514e64adf96047c5e831d81f812ee100fe26858df06101c28",
            "tenon.lossless=true"),
        headers);
    assertEquals(1, given.headers().size());
    assertEquals(
        List.of("key", 3, 7L),
        List.of(result.key(), result.kafkaPartition(), result.kafkaOffset()));
    assertEquals(given.headers(), configured("headers", "none").apply(given).headers());
    Object bytes =
        configured("headers", "bytes").apply(given).headers().lastWithName("tenon.from").value();
    assertEquals("1", new String((byte[]) bytes, UTF_8));
  }

  @Test
  void whatNeedsNoChangeIsNotRewritten() {
    SinkRecord tombstone = record(null);
    assertSame(tombstone, configured().apply(tombstone));
    String spaced = " " + order(2);
    assertSame(spaced, configured().apply(record(spaced)).value());
    var validating = configured("mode", "validate");
    assertSame(spaced, validating.apply(record(spaced)).value());
    assertThrows(DataException.class, () -> validating.apply(record(order(1))));
  }

  @Test
  void fromCountsOnlyForARecordWithNoStamp() {
    var transformation = configured("from", "1");
    assertEquals(order(2), transformation.apply(record("{\"n1\":1.10}")).value());
    assertEquals(order(2), transformation.apply(record(order(3))).value());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          schema_validation | {"schema_version":1,"n1":"secret"}
          schema_validation | {"schema_version":1,"n1":1,"secret":"secret"}
          unknown_version   | {"schema_version":"secret"}
          unknown_version   | {"schema_version":987654}
          unknown_version   | ["secret"]
          invalid_json      | secret
          invalid_json      | {"secret":1,"secret":2}
          invalid_json      | ''
          """)
  void aRejectionHoldsNoData(String code, String value) {
    DataException rejection =
        assertThrows(DataException.class, () -> configured().apply(record(value)));
    assertTrue(rejection.getMessage().contains("\"code\":\"" + code), rejection.getMessage());
    String trace = Utils.stackTrace(rejection);
    assertFalse(trace.contains("secret") || trace.contains("987654"), trace);
  }

  @Test
  void aFaultOfTheSetupFailsTheTask() throws IOException {
    String message =
        assertThrows(TaskFailure.class, () -> configured().apply(record(Map.of("secret", 1))))
            .getMessage();
    assertTrue(message.contains("ByteArrayConverter") && !message.contains("secret"), message);
    Files.writeString(
        folder.resolve("2.json"),
        "{\"readableUntil\": \"2020-01-01\"," + Orders.contract(2).substring(1));
    for (String mode : List.of("migrate", "validate")) {
      assertThrows(TaskFailure.class, () -> configured("mode", mode).apply(record(order(2))));
    }
    Files.delete(folder.resolve("2.json"));
    assertThrows(
        TaskFailure.class, () -> configured("contract", "orders@3").apply(record(order(1))));
  }

  @ParameterizedTest
  @CsvSource({
    "contract, orders, orders@3",
    "contract, orders@9, no contract is orders@9",
    "from, 9, no contract is orders@9",
    "folder, missing, missing: there is no such file",
    "registry, http://127.0.0.1, either folder or registry",
    "tenon.limit.depth, 0, TENON_LIMIT_DEPTH"
  })
  void aWrongSettingStopsTheStart(String key, String value, String expected) {
    String message = assertThrows(ConfigException.class, () -> configured(key, value)).getMessage();
    assertTrue(message.contains(expected), message);
  }
}

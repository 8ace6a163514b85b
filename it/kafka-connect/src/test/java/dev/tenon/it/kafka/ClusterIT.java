package dev.tenon.it.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The plugin's jar on two workers, of which one is killed while the registry is down. */
class ClusterIT {
  private static final int BATCH = 1000;
  private static final String GROUP = "connect-orders";
  private static final String AMOUNT = "12345678901234567890.10";
  private static final String CONNECTOR =
      """
      {"connector.class": "dev.tenon.it.kafka.CopyingSink", "tasks.max": "2", "topics": "in", "broker": "%s",
       "transforms": "tenon", "transforms.tenon.type": "dev.tenon.kafka.ApplyContract",
       "transforms.tenon.contract": "orders@2", "transforms.tenon.registry": "%s",
       "transforms.tenon.registry.wait.ms": "2000",
       "errors.tolerance": "all", "errors.log.enable": "true",
       "errors.deadletterqueue.topic.name": "rejected", "errors.deadletterqueue.context.headers.enable": "true"}""";

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Set<Integer> arrived = new HashSet<>();

  @Test
  @Timeout(420)
  void everyRecordArrivesMigratedOrInTheQueue() throws Exception {
    try (Cluster cluster = new Cluster()) {
      int registryPort = cluster.freePort();
      Process server = cluster.startRegistry(registryPort);
      int brokerPort = cluster.freePort();
      cluster.startBroker(brokerPort);
      String broker = "127.0.0.1:" + brokerPort;
      int survivorPort = cluster.freePort();
      cluster.startWorker(survivorPort, broker);
      int victimPort = cluster.freePort();
      Process victim = cluster.startWorker(victimPort, broker);
      Map<String, Object> client = Map.of("bootstrap.servers", broker);
      try (Admin admin = Admin.create(client)) {
        admin
            .createTopics(List.of(topic("in", 4), topic("out", 1), topic("rejected", 1)))
            .all()
            .get();
      }

      String registry = "http://localhost:" + registryPort;
      call(
          "PUT",
          registry + "/api/v1/contracts/amount/versions/1",
          "{\"schema\": {\"$id\": \"urn:example:amount\", \"type\": \"number\"}}");
      register(registry, 1);
      register(registry, 2);
      await(() -> get("http://127.0.0.1:" + victimPort + "/health").contains("\"healthy\""));
      String connector = "http://127.0.0.1:" + survivorPort + "/connectors/orders";
      call("PUT", connector + "/config", CONNECTOR.formatted(broker, registry));
      await(() -> runsATask(connector, survivorPort) && runsATask(connector, victimPort));
      // Else one task could take the whole first batch, and the other never learn of version 3.
      try (Admin admin = Admin.create(client)) {
        await(() -> tasksWithPartitions(admin) == 2);
      }

      try (var producer =
              new KafkaProducer<>(client, new StringSerializer(), new StringSerializer());
          var consumer =
              new KafkaConsumer<>(client, new StringDeserializer(), new StringDeserializer())) {
        consumer.assign(List.of(new TopicPartition("out", 0), new TopicPartition("rejected", 0)));
        consumer.seekToBeginning(consumer.assignment());
        // The running tasks have not seen this version, which some of the records are in.
        register(registry, 3);
        send(producer, 0, BATCH);
        receive(consumer, BATCH, connector);

        Cluster.kill(server);
        send(producer, BATCH, 4 * BATCH);
        receive(consumer, BATCH + 1, connector);
        Cluster.kill(victim);
        send(producer, 4 * BATCH, 5 * BATCH);
        receive(consumer, 5 * BATCH, connector);

        // Only the registry can tell whether this record is good, so it must not be skipped.
        int id = 5 * BATCH + 4;
        producer.send(new ProducerRecord<>("in", String.valueOf(id), order(4, id, AMOUNT))).get();
        await(() -> get(connector + "/status").contains("TaskFailure"));
        cluster.startRegistry(registryPort);
        register(registry, 4);
        call("POST", connector + "/restart?includeTasks=true&onlyFailed=true", "");
        Set<String> late = new HashSet<>();
        while (late.isEmpty()) {
          for (var record : consumer.poll(Duration.ofSeconds(1))) {
            if (record.key().equals(String.valueOf(id))) {
              late.add(record.topic() + " " + record.value());
            }
          }
        }
        assertEquals(Set.of("out " + order(2, id, AMOUNT)), late);
      }
      for (int port : List.of(survivorPort, victimPort)) {
        String log = Files.readString(cluster.folder.resolve("worker-" + port + ".log"));
        assertTrue(log.contains("schema_validation"));
        assertFalse(log.contains("private-"));
      }
    }
  }

  private static NewTopic topic(String name, int partitions) {
    return new NewTopic(name, partitions, (short) 1);
  }

  /** Each version renames the amount, whose schema another contract has registered. */
  private void register(String registry, int version) throws Exception {
    String migration =
        ", \"migration\": [{\"op\": \"move\", \"from\": \"/n%d\", \"path\": \"/n%d\"}]"
            .formatted(version - 1, version);
    call(
        "PUT",
        registry + "/api/v1/contracts/orders/versions/" + version,
        """
        {"schema": {"type": "object", "required": ["schema_version", "id", "n%1$d"], "additionalProperties": false,
           "properties": {"schema_version": {"const": %1$d}, "id": {"type": "integer"}, "n%1$d": {"$ref": "urn:example:amount"}}},
         "rules": [{"id": "known-id", "type": "cel", "expression": "self.id >= 0", "message": "must not be negative"}]%2$s}"""
            .formatted(version, version == 1 ? "" : migration));
  }

  private static String order(int version, int id, String amount) {
    return "{\"schema_version\":%1$d,\"id\":%2$d,\"n%1$d\":%3$s}".formatted(version, id, amount);
  }

  private static String value(int id) {
    return switch (id % 50) {
      case 0 -> order(1, id, "\"private-text\"");
      case 1 -> order(1, -id, AMOUNT);
      case 2 -> "private-text";
      case 3 -> null;
      default -> order(id % 3 + 1, id, AMOUNT);
    };
  }

  private static void send(KafkaProducer<String, String> producer, int from, int to) {
    for (int id = from; id < to; id++) {
      var record = new ProducerRecord<>("in", String.valueOf(id), value(id));
      record.headers().add("trace", (id + ".50").getBytes(UTF_8));
      var unused = producer.send(record);
    }
    producer.flush();
  }

  /** Checks every copy of a record, since Connect delivers at least once. */
  private void receive(KafkaConsumer<String, String> consumer, int count, String connector)
      throws Exception {
    while (arrived.size() < count) {
      var records = consumer.poll(Duration.ofSeconds(1));
      records.forEach(this::check);
      if (records.isEmpty()) {
        status(connector);
      }
    }
  }

  private void check(ConsumerRecord<String, String> record) {
    int id = Integer.parseInt(record.key());
    arrived.add(id);
    assertEquals(id + ".50", header(record, "trace"));
    List<String> codes = List.of("schema_validation", "business_rule", "invalid_json");
    assertEquals(id % 50 < codes.size() ? "rejected" : "out", record.topic(), record::toString);
    if (record.topic().equals("rejected")) {
      assertEquals(value(id), record.value());
      String message = header(record, "__connect.errors.exception.message");
      assertTrue(message.contains(codes.get(id % 50)), message);
      record
          .headers()
          .forEach(each -> assertFalse(header(record, each.key()).contains("private-")));
    } else if (value(id) == null) {
      assertNull(record.value());
    } else {
      assertEquals(order(2, id, AMOUNT), record.value());
      assertEquals("orders@2", header(record, "tenon.contract"));
      assertEquals(String.valueOf(id % 3 + 1), header(record, "tenon.from"));
    }
  }

  private static String header(ConsumerRecord<String, String> record, String name) {
    return new String(record.headers().lastHeader(name).value(), UTF_8);
  }

  private static long tasksWithPartitions(Admin admin) throws Exception {
    if (admin.listGroups().all().get().stream().noneMatch(group -> group.groupId().equals(GROUP))) {
      return 0;
    }
    return admin.describeConsumerGroups(List.of(GROUP)).all().get().get(GROUP).members().stream()
        .filter(member -> !member.assignment().topicPartitions().isEmpty())
        .count();
  }

  private boolean runsATask(String connector, int port) throws Exception {
    return status(connector)
        .matches(".*\"tasks\":.*\"RUNNING\",\"worker_id\":\"127.0.0.1:" + port + ".*");
  }

  private String status(String connector) throws Exception {
    String status = get(connector + "/status");
    assertFalse(status.contains("FAILED"), status);
    return status;
  }

  private String get(String address) throws Exception {
    return http.send(
            HttpRequest.newBuilder(URI.create(address)).build(),
            HttpResponse.BodyHandlers.ofString())
        .body();
  }

  /** Repeats the call while the server is starting or rebalancing. */
  private void call(String method, String address, String json) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(address))
            .header("Content-Type", "application/json")
            .method(method, HttpRequest.BodyPublishers.ofString(json))
            .build();
    await(
        () -> {
          var response = http.send(request, HttpResponse.BodyHandlers.ofString());
          assertFalse(Set.of(400, 422).contains(response.statusCode()), response.body());
          return response.statusCode() / 100 == 2;
        });
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    while (true) {
      try {
        if (condition.call()) {
          return;
        }
      } catch (IOException notListeningYet) {
        // The test's time-out ends the wait.
      }
      Thread.sleep(500);
    }
  }
}

package dev.tenon.it.kafka;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.Uuid;

/** A Tenon server, a broker and Connect workers, as processes on loopback. */
final class Cluster implements AutoCloseable {
  /** The logs stay here. */
  final Path folder = Files.createTempDirectory(Path.of("target"), "cluster").toAbsolutePath();

  private final List<Process> processes = new ArrayList<>();
  private int nextPort = Integer.getInteger("tenon.kafka.firstPort", 0);

  Cluster() throws IOException {}

  int freePort() throws IOException {
    try (var socket =
        new ServerSocket(nextPort == 0 ? 0 : nextPort++, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  Process startRegistry(int port) throws IOException {
    Path jar = Path.of("../../app/server/target/tenon-server.jar");
    assertTrue(Files.exists(jar), "build the server's jar with -Pdist");
    return start(
        "registry",
        Map.of(
            "TENON_PORT",
            String.valueOf(port),
            "TENON_DATA",
            folder.resolve("registry").toString(),
            "WLP_JAR_EXTRACT_ROOT",
            folder.toString()),
        List.of("-jar", jar.toString()));
  }

  void startBroker(int port) throws IOException, InterruptedException {
    String settings =
        """
        process.roles=broker,controller
        node.id=1
        listeners=PLAINTEXT://127.0.0.1:%1$d,CONTROLLER://127.0.0.1:%2$d
        controller.listener.names=CONTROLLER
        controller.quorum.voters=1@127.0.0.1:%2$d
        log.dirs=%3$s
        num.partitions=4
        offsets.topic.replication.factor=1
        offsets.topic.num.partitions=1
        group.initial.rebalance.delay.ms=0
        log.cleaner.dedupe.buffer.size=2097152
        """
            .formatted(port, freePort(), folder.resolve("broker"));
    String file = Files.writeString(folder.resolve("broker.properties"), settings).toString();
    assertEquals(
        0,
        kafka(
                "format",
                "kafka.tools.StorageTool",
                "format",
                "-t",
                Uuid.randomUuid().toString(),
                "-c",
                file)
            .waitFor());
    kafka("broker", "kafka.Kafka", file);
  }

  /** The worker's class path has nothing of Tenon: that comes from the plugin's jar alone. */
  Process startWorker(int port, String broker) throws IOException {
    Path plugins = Files.createDirectories(folder.resolve("plugins-" + port));
    Files.copy(
        Path.of("../../app/kafka-connect/target/tenon-kafka-connect.jar"),
        plugins.resolve("tenon.jar"));
    String settings =
        """
        bootstrap.servers=%s
        listeners=http://127.0.0.1:%d
        plugin.path=%s
        plugin.discovery=service_load
        group.id=workers
        key.converter=org.apache.kafka.connect.converters.ByteArrayConverter
        value.converter=org.apache.kafka.connect.converters.ByteArrayConverter
        header.converter=org.apache.kafka.connect.storage.StringConverter
        config.storage.topic=configs
        config.storage.replication.factor=1
        offset.storage.topic=offsets
        offset.storage.replication.factor=1
        offset.storage.partitions=1
        status.storage.topic=statuses
        status.storage.replication.factor=1
        status.storage.partitions=1
        scheduled.rebalance.max.delay.ms=0
        consumer.session.timeout.ms=10000
        """
            .formatted(broker, port, plugins);
    Path file = Files.writeString(folder.resolve("worker-" + port + ".properties"), settings);
    return kafka(
        "worker-" + port, "org.apache.kafka.connect.cli.ConnectDistributed", file.toString());
  }

  private Process kafka(String name, String... command) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-cp", System.getProperty("java.class.path")));
    arguments.addAll(List.of(command));
    return start(name, Map.of(), arguments);
  }

  private Process start(String name, Map<String, String> environment, List<String> arguments)
      throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(java, "-Xmx256m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
    builder.command().addAll(arguments);
    builder.environment().keySet().removeIf(variable -> variable.startsWith("TENON_"));
    builder.environment().putAll(environment);
    Process process =
        builder
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve(name + ".log").toFile())
            .start();
    processes.add(process);
    return process;
  }

  /** Sends SIGKILL, as kill -9 does. */
  static void kill(Process process) {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly().onExit().join();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  @Override
  public void close() {
    processes.forEach(Cluster::kill);
  }
}

package dev.tenon.it.kafka;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.connect.connector.Task;
import org.apache.kafka.connect.sink.SinkConnector;
import org.apache.kafka.connect.sink.SinkRecord;
import org.apache.kafka.connect.sink.SinkTask;
import org.apache.kafka.connect.storage.StringConverter;

/** A sink connector that writes what it is given to the topic "out", where the test can read it. */
public final class CopyingSink extends SinkConnector {
  private Map<String, String> settings;

  @Override
  public String version() {
    return "1";
  }

  @Override
  public void start(Map<String, String> settings) {
    this.settings = settings;
  }

  @Override
  public Class<? extends Task> taskClass() {
    return CopyingTask.class;
  }

  @Override
  public List<Map<String, String>> taskConfigs(int most) {
    return Collections.nCopies(most, settings);
  }

  @Override
  public ConfigDef config() {
    return new ConfigDef();
  }

  @Override
  public void stop() {}

  public static final class CopyingTask extends SinkTask {
    private final StringConverter headers = new StringConverter();
    private KafkaProducer<byte[], byte[]> producer;

    @Override
    public String version() {
      return "1";
    }

    @Override
    public void start(Map<String, String> settings) {
      producer =
          new KafkaProducer<>(
              Map.of("bootstrap.servers", settings.get("broker")),
              new ByteArraySerializer(),
              new ByteArraySerializer());
    }

    @Override
    public void put(Collection<SinkRecord> records) {
      for (SinkRecord record : records) {
        var copy = new ProducerRecord<>("out", (byte[]) record.key(), (byte[]) record.value());
        record
            .headers()
            .forEach(
                each ->
                    copy.headers()
                        .add(
                            each.key(),
                            headers.fromConnectData("out", each.schema(), each.value())));
        var unused = producer.send(copy);
      }
    }

    @Override
    public void flush(Map<TopicPartition, OffsetAndMetadata> offsets) {
      producer.flush();
    }

    @Override
    public void stop() {
      producer.close();
    }
  }
}

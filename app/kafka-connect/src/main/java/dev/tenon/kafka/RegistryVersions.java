package dev.tenon.kafka;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tenon.api.Release;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.registry.RegistryClient;
import dev.tenon.registry.RegistryException;
import jakarta.json.JsonValue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.common.config.types.Password;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Follows a contract in the registry, and keeps what it has read while the registry is down. */
final class RegistryVersions implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(RegistryVersions.class);
  private static final Duration CALL_TIMEOUT = Duration.ofSeconds(10);
  private static final long RETRY_MILLIS = 1000;
  private static final int KEPT_READINGS = 100;

  private record Reading(List<RegistryClient.Version> listed, Versions versions) {}

  /** The worker's last readings. A rebalance restarts tasks, and must not lose what they read. */
  private static final Map<Settings, Reading> KEPT =
      Collections.synchronizedMap(
          new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Settings, Reading> eldest) {
              return size() > KEPT_READINGS;
            }
          });

  private final Settings settings;
  private final Tenon tenon;
  private final RegistryClient client;
  private final CountDownLatch closed = new CountDownLatch(1);
  private volatile @Nullable Reading last;

  /** Reads once, so that a wrong setting shows at the start. An outage does not stop that. */
  RegistryVersions(Tenon tenon, Settings settings, String address) {
    this.settings = settings;
    this.tenon = tenon;
    Password token = settings.token();
    client =
        new RegistryClient(
            address, token == null ? null : token.value(), Settings.TOKEN, CALL_TIMEOUT, tenon);
    last = KEPT.get(settings);
    try {
      read();
    } catch (RegistryException e) {
      if (!e.isOutage() && last == null) {
        throw e;
      }
      warn(e);
    }
    Thread refresher = new Thread(this::refresh, "tenon-registry-" + settings.target());
    refresher.setDaemon(true);
    refresher.start();
  }

  /** What was read last. It waits only if nothing has been. */
  Versions known() {
    Reading reading = last;
    return reading == null ? current() : reading.versions;
  }

  /** What the registry has now. If that cannot be learned in time, the task fails. */
  Versions current() {
    long start = System.nanoTime();
    while (true) {
      try {
        return read();
      } catch (RuntimeException e) {
        if (System.nanoTime() - start >= settings.patience().toNanos() || !pause(RETRY_MILLIS)) {
          throw new TaskFailure(
              "a record needs the registry's versions of "
                  + settings.name()
                  + ", but "
                  + e.getMessage());
        }
        warn(e);
      }
    }
  }

  private void refresh() {
    while (pause(settings.refresh().toMillis())) {
      try {
        read();
      } catch (RuntimeException e) {
        warn(e);
      }
    }
  }

  /** Gives false if the task is ending. */
  private boolean pause(long millis) {
    try {
      return !closed.await(millis, MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private void warn(RuntimeException cause) {
    LOG.warn("The versions of {} were not refreshed: {}", settings.name(), cause.getMessage());
  }

  private synchronized Versions read() {
    List<RegistryClient.Version> listed = client.versions(settings.name());
    Reading reading = last;
    if (reading == null || !reading.listed.equals(listed)) {
      reading = new Reading(listed, admit(listed));
      last = reading;
    }
    KEPT.put(settings, reading);
    return reading.versions;
  }

  private Versions admit(List<RegistryClient.Version> listed) {
    Map<String, JsonValue> schemas = new HashMap<>();
    Tenon trusting =
        tenon.trusting(
            uri -> {
              if (schemas.isEmpty()) {
                schemas.putAll(client.schemas());
              }
              return Optional.ofNullable(schemas.get(uri));
            });
    List<Release> releases = new ArrayList<>();
    Map<Integer, String> unreadable = new TreeMap<>();
    for (RegistryClient.Version version : listed) {
      JsonValue contract = client.contract(settings.name(), version.number());
      try {
        releases.add(new Release(trusting.admit(contract), version.follows(), version.withdrawn()));
      } catch (TenonException e) {
        // It stops only the records that need it.
        unreadable.put(
            version.number(),
            "%s@%d cannot be read: %s"
                .formatted(settings.name(), version.number(), e.getMessage()));
      }
    }
    return new Versions(trusting, settings, releases, unreadable);
  }

  @Override
  public void close() {
    closed.countDown();
  }
}

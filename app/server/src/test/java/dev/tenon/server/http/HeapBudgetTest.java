package dev.tenon.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.server.store.Unavailable;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeapBudgetTest {
  private final HeapBudget heap = new HeapBudget(256 << 20, 40 << 20);
  private final SpoolStorage spools = new SpoolStorage(64 << 20, SpoolStorage.MEMORY);

  @Test
  void punctuationInProseNeedsNoMemoryButInJsonTextItDoes() throws IOException {
    String prose = "{\"a\":\"\\\"" + "1.,[".repeat(500_000) + "\"}";
    String json = "{\"a\":\"\\n [" + "[],".repeat(500_000) + "1]\"}";
    assertTrue(reservation(CostClass.VALIDATION, prose).take(Duration.ZERO));
    assertThrows(TooLarge.class, () -> reservation(CostClass.VALIDATION, json));
  }

  @Test
  void aStreamWithOneLongLineLeavesMemoryForOthers() throws IOException {
    String lines = "{\"a\":\"" + "x".repeat(500_000) + "\"}\n1\n";
    assertTrue(reservation(CostClass.VALIDATION_STREAM, lines).take(Duration.ZERO));
    assertTrue(reservation(CostClass.VALIDATION_STREAM, lines).take(Duration.ZERO));
    assertTrue(reservation(CostClass.VALIDATION_STREAM, "{}\n").isSmall());
  }

  @Test
  void aStreamReservesForItsLargestLineWhereverThatIs() throws IOException {
    String dense = "[" + "[],".repeat(300_000) + "1]";
    for (String lines : List.of(dense + "\n1\n", "1\n" + dense + "\n1", "1\n" + dense)) {
      HeapBudget.Reservation first = reservation(CostClass.VALIDATION_STREAM, lines);
      assertTrue(first.take(Duration.ZERO));
      assertFalse(reservation(CostClass.VALIDATION_STREAM, lines).take(Duration.ZERO));
      first.release();
    }
  }

  @Test
  void oneStreamAtATimeGetsThreadsAndOnlyIfMemoryIsAmple() {
    assertTrue(new HeapBudget(128 << 20, 0).lendThreads(2).isEmpty());
    HeapBudget ample = new HeapBudget(512 << 20, 0);
    for (int turn = 0; turn < 20; turn++) {
      Runnable giveBack = ample.lendThreads(2).orElseThrow();
      assertTrue(ample.lendThreads(2).isEmpty());
      giveBack.run();
    }
  }

  @Test
  void anImportRunsBesideStreams() throws IOException {
    String lines = "{}\n".repeat(1000);
    assertTrue(reservation(CostClass.CONVERSION_STREAM, lines).take(Duration.ZERO));
    assertTrue(reservation(CostClass.ARCHIVE, "x".repeat(83_000)).take(Duration.ZERO));
    assertTrue(reservation(CostClass.ARCHIVE, "x".repeat(30_000_000)).take(Duration.ZERO));
    assertTrue(reservation(CostClass.CONVERSION_STREAM, lines).take(Duration.ZERO));
  }

  @Test
  void stalledRequestsReleaseTheirMemoryUntilTheirBodiesWouldFillTheHeap() throws IOException {
    // Each needs over half of the pool. A call that is nested stands for another thread's.
    String dense = "[" + "[],".repeat(300_000) + "1]";
    HeapBudget.Reservation first = reservation(CostClass.VALIDATION, dense);
    HeapBudget.Reservation second = reservation(CostClass.VALIDATION, dense);
    HeapBudget.Reservation third = reservation(CostClass.VALIDATION, dense);
    Duration patiently = Duration.ofMinutes(1);
    assertTrue(first.take(Duration.ZERO));
    assertFalse(second.take(Duration.ZERO));
    heap.releasingWhileStalled(
        () -> {
          assertTrue(second.take(patiently));
          return heap.releasingWhileStalled(
              () -> {
                assertTrue(third.take(patiently));
                return assertThrows(Unavailable.class, () -> heap.releasingWhileStalled(() -> 1));
              });
        });
    third.release();
    second.release();
    assertFalse(third.take(Duration.ZERO));
    first.release();
    assertTrue(third.take(Duration.ZERO));
    assertEquals(1, heap.releasingWhileStalled(() -> 1));
  }

  private HeapBudget.Reservation reservation(CostClass cost, String body) throws IOException {
    try (SpoolStorage.Spool spool = spools.open()) {
      spool.output().write(body.getBytes(UTF_8));
      return heap.reservationFor(cost, spool);
    }
  }
}

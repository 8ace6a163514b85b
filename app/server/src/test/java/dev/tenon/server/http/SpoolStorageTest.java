package dev.tenon.server.http;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tenon.server.store.Unavailable;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SpoolStorageTest {
  private static final int LONG = SpoolStorage.SHORT + 1;

  private final SpoolStorage spools = new SpoolStorage(10L * LONG, SpoolStorage.MEMORY);

  private SpoolStorage.Spool take(int size) {
    SpoolStorage.Spool spool = spools.open();
    try {
      spool.add(new byte[size], 0, size);
      return spool;
    } catch (RuntimeException e) {
      spool.close();
      throw e;
    }
  }

  @Test
  void allSpoolsShareTheLimitAndGiveTheirRoomBack() throws IOException {
    assertThrows(TooLarge.class, () -> take(11 * LONG));
    try (SpoolStorage.Spool first = take(6 * LONG)) {
      assertThrows(Unavailable.class, () -> take(5 * LONG));
      first.read().close();
      assertEquals(6 * LONG, first.read().readAllBytes().length);
    }
    try (SpoolStorage.Spool whole = take(10 * LONG);
        SpoolStorage.Spool inMemory = take(SpoolStorage.SHORT)) {
      assertEquals(10 * LONG, whole.size());
      assertEquals(SpoolStorage.SHORT, inMemory.size());
    }
  }

  @Test
  void piecesComeBackInOrderFromMemoryAndFromDisk() throws IOException {
    Random random = new Random(1);
    for (int size : new int[] {0, 1, 5000, SpoolStorage.SHORT, LONG, 3 * LONG}) {
      byte[] sent = new byte[size];
      random.nextBytes(sent);
      try (SpoolStorage.Spool spool = spools.open()) {
        for (int at = 0; at < size; at += 999) {
          spool.add(sent, at, Math.min(999, size - at));
        }
        assertArrayEquals(sent, spool.bytes());
        assertArrayEquals(sent, spool.read().readAllBytes());
      }
    }
  }
}

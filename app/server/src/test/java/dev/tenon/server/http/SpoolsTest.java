package dev.tenon.server.http;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tenon.server.store.Unavailable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class SpoolsTest {
  private final Spools spools = new Spools(10);

  private Spools.Spool take(int size) {
    return spools.take(new ByteArrayInputStream(new byte[size]), 0);
  }

  @Test
  void allSpoolsShareTheLimitAndGiveTheirRoomBack() throws IOException {
    assertThrows(TooLarge.class, () -> take(11));
    try (Spools.Spool first = take(6)) {
      assertThrows(Unavailable.class, () -> take(5));
      first.read().close();
      assertEquals(6, first.read().readAllBytes().length);
    }
    try (Spools.Spool whole = take(10)) {
      assertEquals(10, whole.size());
    }
  }
}

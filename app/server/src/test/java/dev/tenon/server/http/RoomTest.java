package dev.tenon.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class RoomTest {
  private static final Purpose INSTANCE = new Purpose(Purpose.Form.INSTANCE, true);
  private static final Purpose RECORDS = new Purpose(Purpose.Form.RECORDS, true);

  private final Room room = new Room(256 << 20, 40 << 20);
  private final Spools spools = new Spools(64 << 20);

  @Test
  void punctuationInProseNeedsNoRoomButInJsonTextItDoes() {
    try (Body prose = body(INSTANCE, "{\"a\":\"\\\"" + "1.,[".repeat(500_000) + "\"}");
        Body json = body(INSTANCE, "{\"a\":\"\\n [" + "[],".repeat(500_000) + "1]\"}")) {
      assertNotNull(prose.share());
      assertNull(json.share());
      assertThrows(TooLarge.class, json::bytes);
    }
  }

  @Test
  void aStreamWithOneLongLineLeavesRoomForOthers() {
    String lines = "{\"a\":\"" + "x".repeat(500_000) + "\"}\n1\n";
    try (Body first = body(RECORDS, lines);
        Body second = body(RECORDS, lines);
        Body brief = body(RECORDS, "{}\n")) {
      assertTrue(first.share().take(Duration.ZERO));
      assertTrue(second.share().take(Duration.ZERO));
      assertTrue(room.isSmall(brief.share()));
    }
  }

  @Test
  void aBodyThatWasTurnedAwayIsReadNoFurtherThanTheLimit() {
    try (Body body = new Body(RECORDS, 1000, spools.open(), room)) {
      body.refuse(Room.full());
      body.add(new byte[600], 600);
      assertFalse(body.isTooLarge());
      body.add(new byte[600], 600);
      assertTrue(body.isTooLarge());
    }
  }

  private Body body(Purpose purpose, String text) {
    Body body = new Body(purpose, spools.limit(), spools.open(), room);
    byte[] bytes = text.getBytes(UTF_8);
    body.add(bytes, bytes.length);
    return body;
  }
}

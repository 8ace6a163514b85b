package dev.tenon.engine.migrate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tenon.engine.json.CanonicalJson;
import dev.tenon.engine.json.JsonBuffer;
import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.json.Trees;
import jakarta.json.JsonValue;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

class JsonBufferTest {
  private static final String UNITS = "ab \"\\/\n\t\b\u0000\u001f\u007f\u0080é€\u2028😀";

  private final Random random = new Random(3);

  @Test
  void spellsAsTheWriterDoes() throws IOException {
    JsonBuffer buffer = new JsonBuffer();
    for (int round = 0; round < 5000; round++) {
      JsonValue value =
          Trees.object()
              .add(text(), Trees.array().add(number()).add(text()).addNull().add(round % 2 == 0))
              .build();
      assertEquals(JsonWriter.text(value), written(buffer, value));
    }
  }

  @Test
  void aNumberHasOneCanonicalForm() throws IOException {
    JsonBuffer buffer = new CanonicalJson();
    for (int round = 0; round < 5000; round++) {
      BigDecimal number = number();
      String canonical = written(buffer, Trees.number(number));
      assertEquals(0, number.compareTo(new BigDecimal(canonical)));
      assertEquals(canonical, written(buffer, Trees.number(number.setScale(number.scale() + 30))));
    }
  }

  private static String written(JsonBuffer buffer, JsonValue value) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    buffer.value(value).drainTo(out);
    return out.toString(UTF_8);
  }

  private BigDecimal number() {
    BigInteger digits = new BigInteger(random.nextInt(70), random);
    return new BigDecimal(random.nextBoolean() ? digits : digits.negate(), random.nextInt(-4, 28));
  }

  private String text() {
    StringBuilder text = new StringBuilder();
    random.ints(random.nextInt(6), 0, UNITS.length()).forEach(at -> text.append(UNITS.charAt(at)));
    return text.toString();
  }
}

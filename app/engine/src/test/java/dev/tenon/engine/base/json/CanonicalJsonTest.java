package dev.tenon.engine.base.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tenon.api.Limits;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CanonicalJsonTest {
  private final Random random = new Random(3);

  @Test
  void sortsKeysAndEscapesOnlyWhatItMust() {
    String text =
        "{\"é\": [1.50, 1e21, -1E-7], \"b\": \"\\u001F\\/😀\\uD83D\", \"a\": {\"z\": 0.0, \"Z\": 1e2}}";
    assertEquals(
        "{\"a\":{\"Z\":100,\"z\":0},\"b\":\"\\u001f/😀\\ud83d\",\"é\":[1.5,1e+21,-1e-7]}",
        written(new JsonReader(Limits.DEFAULTS).read(text)));
  }

  @Test
  void aNumberHasOneCanonicalForm() {
    for (int round = 0; round < 5000; round++) {
      BigDecimal number = number();
      String canonical = written(Trees.number(number));
      assertEquals(0, number.compareTo(new BigDecimal(canonical)));
      assertEquals(canonical, written(Trees.number(number.setScale(number.scale() + 30))));
    }
  }

  private static String written(JsonValue value) {
    return new String(CanonicalJson.bytes(value), UTF_8);
  }

  private BigDecimal number() {
    BigInteger digits = new BigInteger(random.nextInt(70), random);
    return new BigDecimal(random.nextBoolean() ? digits : digits.negate(), random.nextInt(-4, 28));
  }
}

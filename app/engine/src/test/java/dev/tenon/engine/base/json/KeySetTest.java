package dev.tenon.engine.base.json;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class KeySetTest {
  @Test
  void agreesWithAMapEvenWhenHashCodesCollide() {
    Random random = new Random(1);
    KeySet keys = new KeySet();
    Map<String, Integer> expected = new HashMap<>();
    for (int round = 0; round < 5000; round++) {
      String bits = Integer.toBinaryString(random.nextInt(2000));
      String key = random.nextBoolean() ? bits : bits.replace("0", "Aa").replace("1", "BB");
      assertEquals(expected.getOrDefault(key, -1), keys.indexOf(key));
      assertEquals(expected.putIfAbsent(key, expected.size()) == null, keys.add(key));
    }
    KeySet whole = new KeySet(keys.copy(keys.size()));
    expected.forEach((key, position) -> assertEquals(position, whole.indexOf(key)));
    assertEquals(-1, whole.indexOf("other"));
  }
}

package dev.tenon.engine.json;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An object that is still its compact text. */
final class TextObject extends BaseObject {
  final byte[] json;
  private final JsonReader reader;
  private volatile @Nullable JsonObject parsed;

  TextObject(byte[] json, JsonReader reader) {
    this.json = json;
    this.reader = reader;
  }

  private JsonObject members() {
    JsonObject known = parsed;
    if (known == null) {
      known = reader.read(json).asJsonObject();
      parsed = known;
    }
    return known;
  }

  @Override
  public @Nullable JsonValue get(Object key) {
    return members().get(key);
  }

  @Override
  public boolean containsKey(Object key) {
    return members().containsKey(key);
  }

  @Override
  public Set<Map.Entry<String, JsonValue>> entrySet() {
    return members().entrySet();
  }
}

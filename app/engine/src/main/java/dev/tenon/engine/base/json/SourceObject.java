package dev.tenon.engine.base.json;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** An object that knows its text. One that repeats a key can be copied, but not read. */
final class SourceObject extends BaseObject implements SourceText.Holder {
  private final SourceText source;
  private final @Nullable JsonObject members;

  SourceObject(SourceText source, @Nullable JsonObject members) {
    this.source = source;
    this.members = members;
  }

  @Override
  public SourceText source() {
    return source;
  }

  private JsonObject members() {
    if (members == null) {
      throw new TenonException(Code.INVALID_JSON, "an object repeats a key");
    }
    return members;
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
  public void forEach(BiConsumer<? super String, ? super JsonValue> visitor) {
    members().forEach(visitor);
  }

  @Override
  public Set<Map.Entry<String, JsonValue>> entrySet() {
    return members().entrySet();
  }
}

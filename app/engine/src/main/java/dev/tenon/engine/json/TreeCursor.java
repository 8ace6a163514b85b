package dev.tenon.engine.json;

import dev.tenon.api.TenonException;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A cursor over a tree, which can go back to any value for another look. */
public final class TreeCursor extends Cursor {
  private JsonValue value = JsonValue.NULL;

  public TreeCursor moveTo(JsonValue target) {
    value = target;
    kind = Kind.of(target);
    return this;
  }

  @Override
  public Children children() {
    return new TreeChildren(value);
  }

  @Override
  public String string() {
    return ((JsonString) value).getString();
  }

  @Override
  public boolean isLong() {
    BigDecimal number = decimal();
    return number.scale() == 0 && number.precision() < 19;
  }

  @Override
  public long longValue() {
    return ((JsonNumber) value).longValue();
  }

  @Override
  public BigDecimal decimal() {
    return ((JsonNumber) value).bigDecimalValue();
  }

  @Override
  public JsonValue value() {
    return value;
  }

  @Override
  public void skip() {}

  @Override
  public boolean mayRepeatKeys() {
    return false;
  }

  @Override
  public TenonException repeatedKey() {
    throw new IllegalStateException("a tree cannot repeat a key");
  }

  private final class TreeChildren implements Children {
    private final Iterator<Map.Entry<String, JsonValue>> members;
    private final Iterator<JsonValue> items;

    TreeChildren(JsonValue parent) {
      members =
          parent instanceof JsonObject object
              ? object.entrySet().iterator()
              : Collections.emptyIterator();
      items = parent instanceof JsonArray array ? array.iterator() : Collections.emptyIterator();
    }

    @Override
    public @Nullable String nextMember() {
      if (!members.hasNext()) {
        return null;
      }
      Map.Entry<String, JsonValue> member = members.next();
      moveTo(member.getValue());
      return member.getKey();
    }

    @Override
    public boolean nextItem() {
      if (!items.hasNext()) {
        return false;
      }
      moveTo(items.next());
      return true;
    }
  }
}

package dev.tenon.engine.base.json;

import dev.tenon.api.TenonException;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cursor over a tree, which can go back to any value for another look. */
public final class TreeCursor extends Cursor {
  private JsonValue value = JsonValue.NULL;

  public TreeCursor moveTo(JsonValue target) {
    value = target;
    standOn(Kind.of(target));
    return this;
  }

  @Override
  public Children children() {
    return new TreeChildren(value);
  }

  /** Many parts of a schema may each name a few members of a large object. */
  @Override
  public Children atLeast(KeyTable<?> table) {
    JsonObject object = (JsonObject) value;
    return object.size() > table.keys().size() ? new Selected(object, table.keys()) : children();
  }

  @Override
  public @Nullable String peekKey() {
    JsonObject object = (JsonObject) value;
    return object.isEmpty() ? null : object.keySet().iterator().next();
  }

  @Override
  public @Nullable String peekString() {
    return ((JsonObject) value).values().iterator().next() instanceof JsonString text
        ? text.getString()
        : null;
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
    private final JsonValue parent;
    private int next;

    TreeChildren(JsonValue parent) {
      boolean foreign =
          parent.getValueType() == JsonValue.ValueType.OBJECT && !(parent instanceof FlatObject);
      this.parent = foreign ? Trees.object(parent.asJsonObject()) : parent;
    }

    @Override
    public @Nullable String nextMember() {
      FlatObject object = (FlatObject) parent;
      if (next == object.size()) {
        return null;
      }
      moveTo(object.values[next]);
      return object.keys.get(next++);
    }

    @Override
    public boolean nextItem() {
      JsonArray array = (JsonArray) parent;
      if (next == array.size()) {
        return false;
      }
      moveTo(array.get(next++));
      return true;
    }
  }

  private final class Selected implements Children {
    private final JsonObject object;
    private final List<? extends KnownKey> wanted;
    private int next;

    Selected(JsonObject object, List<? extends KnownKey> wanted) {
      this.object = object;
      this.wanted = wanted;
    }

    @Override
    public @Nullable String nextMember() {
      while (next < wanted.size()) {
        String key = wanted.get(next++).name;
        JsonValue member = object.get(key);
        if (member != null) {
          moveTo(member);
          return key;
        }
      }
      return null;
    }

    @Override
    public boolean nextItem() {
      return false;
    }
  }
}

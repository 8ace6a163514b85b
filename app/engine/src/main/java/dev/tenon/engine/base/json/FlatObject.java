package dev.tenon.engine.base.json;

import jakarta.json.JsonValue;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object in two arrays. Most objects have a handful of members, and for those the provider's
 * hash maps cost more to build than the text does to parse: with them, the benchmark's migrations
 * take 21% longer.
 */
public final class FlatObject extends BaseObject {
  final KeySet keys;
  final JsonValue[] values;
  private final int size;

  FlatObject(KeySet keys, JsonValue[] values) {
    this.keys = keys;
    this.values = values;
    this.size = keys.size();
  }

  /** The object itself, or a copy if it is another provider's. */
  public static FlatObject of(JsonValue object) {
    return object instanceof FlatObject own
        ? own
        : (FlatObject) Trees.object(object.asJsonObject());
  }

  /** The member's position, or -1. */
  public int indexOf(String key) {
    return keys.indexOf(key);
  }

  public String keyAt(int index) {
    return keys.get(index);
  }

  public JsonValue valueAt(int index) {
    return values[index];
  }

  /** A copy of the values, for {@link #withValues}. */
  public JsonValue[] copyValues() {
    return Arrays.copyOf(values, size);
  }

  /** The same keys with these values, which the caller must not change afterwards. */
  public FlatObject withValues(JsonValue[] others) {
    return new FlatObject(keys, others);
  }

  /** A copy with another value for one member. */
  public FlatObject with(int index, JsonValue value) {
    JsonValue[] others = copyValues();
    others[index] = value;
    return withValues(others);
  }

  /** A copy in which a member whose key is new takes the place of another. */
  public FlatObject replacing(int index, String key, JsonValue value) {
    return spliced(index, 1, key, value);
  }

  /** A copy with one more member, whose key is new. */
  public FlatObject inserting(int index, String key, JsonValue value) {
    return spliced(index, 0, key, value);
  }

  public FlatObject without(int index) {
    return spliced(index, 1, null, null);
  }

  private FlatObject spliced(
      int index, int dropped, @Nullable String key, @Nullable JsonValue value) {
    int added = key == null ? 0 : 1;
    String[] otherKeys = keys.copy(size - dropped + added);
    JsonValue[] others = Arrays.copyOf(values, otherKeys.length);
    if (added != dropped) {
      int after = size - index - dropped;
      keys.copy(index + dropped, otherKeys, index + added, after);
      System.arraycopy(values, index + dropped, others, index + added, after);
    }
    if (key != null && value != null) {
      otherKeys[index] = key;
      others[index] = value;
    }
    return new FlatObject(new KeySet(otherKeys), others);
  }

  @Override
  public @Nullable JsonValue get(Object key) {
    int index = key instanceof String name ? keys.indexOf(name) : -1;
    return index < 0 ? null : values[index];
  }

  @Override
  public void forEach(BiConsumer<? super String, ? super JsonValue> visitor) {
    for (int index = 0; index < size; index++) {
      visitor.accept(keys.get(index), values[index]);
    }
  }

  @Override
  public boolean containsKey(Object key) {
    return get(key) != null;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Set<Map.Entry<String, JsonValue>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public int size() {
        return size;
      }

      @Override
      public Iterator<Map.Entry<String, JsonValue>> iterator() {
        return new Iterator<>() {
          private int next;

          @Override
          public boolean hasNext() {
            return next < size;
          }

          @Override
          public Map.Entry<String, JsonValue> next() {
            if (next == size) {
              throw new NoSuchElementException();
            }
            return Map.entry(keys.get(next), values[next++]);
          }
        };
      }
    };
  }
}

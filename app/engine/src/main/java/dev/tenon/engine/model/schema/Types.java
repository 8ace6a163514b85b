package dev.tenon.engine.model.schema;

import dev.tenon.engine.base.json.Kind;
import jakarta.json.JsonNumber;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A set of JSON types, in which the integers are a part of the numbers. */
public record Types(int bits) {
  private static final Kind[] KINDS = Kind.values();
  private static final int FRACTIONS = 1 << KINDS.length;

  public static final Types NONE = new Types(0);
  public static final Types ANY = new Types(2 * FRACTIONS - 1);
  public static final Types INTEGER = new Types(bit(Kind.NUMBER));

  public static Types of(Kind kind) {
    return new Types(kind == Kind.NUMBER ? bit(kind) | FRACTIONS : bit(kind));
  }

  /** The narrowest type of a value. */
  public static Types of(JsonValue value) {
    Kind kind = Kind.of(value);
    return kind == Kind.NUMBER && Decimals.isInteger(((JsonNumber) value).bigDecimalValue())
        ? INTEGER
        : of(kind);
  }

  /** The narrowest types that take in all the values. */
  public static Types ofAll(List<JsonValue> values) {
    Types types = NONE;
    for (JsonValue value : values) {
      types = types.or(of(value));
    }
    return types;
  }

  static Types named(String name) {
    for (Kind kind : KINDS) {
      if (kind.typeName().equals(name)) {
        return of(kind);
      }
    }
    if (!name.equals("integer")) {
      throw new IllegalArgumentException("the meta-schema allows no such type");
    }
    return INTEGER;
  }

  private static int bit(Kind kind) {
    return 1 << kind.index();
  }

  /** Whether some value of the kind is allowed. */
  public boolean has(Kind kind) {
    return (bits & bit(kind)) != 0;
  }

  public boolean hasFractions() {
    return (bits & FRACTIONS) != 0;
  }

  public boolean allows(JsonValue value) {
    return or(of(value)).equals(this);
  }

  public boolean isEmpty() {
    return bits == 0;
  }

  public Types and(Types other) {
    return new Types(bits & other.bits);
  }

  public Types or(Types other) {
    return new Types(bits | other.bits);
  }

  public Types without(Kind kind) {
    return new Types(bits & ~of(kind).bits);
  }

  public List<Kind> kinds() {
    List<Kind> kinds = new ArrayList<>(2);
    for (Kind kind : KINDS) {
      if (has(kind)) {
        kinds.add(kind);
      }
    }
    return kinds;
  }

  /** The names that {@code type} would list, with null last. */
  public List<String> names() {
    List<String> names = new ArrayList<>(2);
    for (Kind kind : kinds()) {
      names.add(kind == Kind.NUMBER && !hasFractions() ? "integer" : kind.typeName());
    }
    return names;
  }

  /** Written out, since a record's own is slow until the JIT has compiled each of its callers. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Types types && bits == types.bits;
  }

  @Override
  public int hashCode() {
    return bits;
  }
}

package dev.tenon.engine.schema;

import dev.tenon.engine.json.Kind;
import jakarta.json.JsonNumber;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A set of JSON types, in which the integers are a part of the numbers. */
public record Types(int bits) {
  private static final int FRACTIONS = 1 << Kind.values().length;

  public static final Types NONE = new Types(0);
  public static final Types ANY = new Types(2 * FRACTIONS - 1);
  public static final Types INTEGER = new Types(bit(Kind.NUMBER));

  public static Types of(Kind kind) {
    return new Types(kind == Kind.NUMBER ? bit(kind) | FRACTIONS : bit(kind));
  }

  /** The narrowest type of a value. */
  public static Types of(JsonValue value) {
    return value instanceof JsonNumber number && Decimals.isInteger(number.bigDecimalValue())
        ? INTEGER
        : of(Kind.of(value));
  }

  static Types named(String name) {
    return name.equals("integer") ? INTEGER : of(Kind.valueOf(name.toUpperCase(Locale.ROOT)));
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
    return Stream.of(Kind.values()).filter(this::has).toList();
  }

  /** The names that {@code type} would list, with null last. */
  public List<String> names() {
    return kinds().stream()
        .map(kind -> kind == Kind.NUMBER && !hasFractions() ? "integer" : kind.typeName())
        .toList();
  }
}

package dev.tenon.spi;

import jakarta.json.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One subschema, read-only. Views of the same subschema are equal, and they may form cycles. */
public interface SchemaView {
  /** Its place in the contract's schema, or a URI if it lies outside. */
  String pointer();

  /** Its text, as the author wrote it. */
  JsonValue source();

  /** The JSON types that its {@code type} allows; all seven if it has none. */
  Set<String> types();

  Map<String, SchemaView> properties();

  Set<String> required();

  /** The subschemas that apply to the same value: references, combinators and conditionals. */
  List<SchemaView> inPlace();

  /** The subschemas that apply to its members or items. */
  List<SchemaView> below();

  /**
   * The subschemas under {@code $ref}, {@code allOf}, {@code anyOf} or {@code oneOf}.
   *
   * @throws IllegalArgumentException for any other keyword
   */
  List<SchemaView> under(String keyword);

  /** A keyword's value, unless its dialect lacks the keyword or a {@code $ref} makes it void. */
  Optional<JsonValue> keyword(String name);

  /** The name of its dialect's draft, such as "Draft 7". */
  String draft();

  /** The keywords that its dialect defines. */
  Set<String> vocabulary();
}

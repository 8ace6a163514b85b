package dev.tenon.spi;

import jakarta.json.JsonValue;
import java.util.List;
import java.util.Map;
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
}

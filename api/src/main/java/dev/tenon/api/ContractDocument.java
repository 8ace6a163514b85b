package dev.tenon.api;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A contract as it was written, before it is admitted: in Tenon's form, as a vendor's tool or as a
 * bare schema. Only {@link #contract} and {@link #schemaPointer} throw if its members are faulty.
 */
public interface ContractDocument {
  /** Its members. Its schemas, rules and steps are not checked. */
  Contract contract();

  /** Whether it is a schema with no contract around it. */
  boolean isBare();

  /** Where the contract's own members are: in a vendor's wrapper, or at the root. */
  String membersPointer();

  /** Where one side's schema is, if it has that side. */
  Optional<String> schemaPointer(Side side);

  /** A member as the author wrote it. A null is not stated. */
  Optional<JsonValue> stated(String member);

  /** The schema as the author wrote it, whether or not it can be admitted. */
  Optional<JsonValue> statedSchema();

  /** The document with these members too, in the same form. A bare schema becomes a contract. */
  JsonObject with(Map<String, JsonValue> more);

  /**
   * The contract, outside any wrapper, under this name and number and with this last day. All of a
   * bare schema becomes its {@code schema}; call {@link #with} first to use members beside the
   * keywords.
   */
  JsonObject as(String name, int version, @Nullable LocalDate readableUntil);
}

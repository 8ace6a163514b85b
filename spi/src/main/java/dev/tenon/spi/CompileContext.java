package dev.tenon.spi;

import dev.tenon.api.Contract;
import dev.tenon.api.Side;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import jakarta.json.spi.JsonProvider;

/** What a profile is handed to compile one contract. It is valid only during that call. */
public interface CompileContext {
  Contract contract();

  /** The revision that the caller asked for. */
  Revision revision();

  /** The contract's name or, if {@link Trait#TOOL_NAMES} bars it, its alias, which is reported. */
  String toolName();

  /**
   * A new object with {@code name} set to {@link #toolName} and, if the contract has one, its
   * {@code description}: the start of most envelopes.
   */
  default JsonObjectBuilder named() {
    JsonObjectBuilder tool = json().createObjectBuilder().add("name", toolName());
    String description = contract().description();
    return description == null ? tool : tool.add("description", description);
  }

  /** Builds JSON values. Use this one: looking a provider up is slow. */
  JsonProvider json();

  /** The contract's schema, with its references resolved. */
  SchemaView schema();

  /** Whether the contract's schema accepts a value. */
  boolean accepts(JsonValue instance);

  /** Reshapes the contract's schema until it keeps every {@link Trait} of the revision. */
  Translation lower();

  /**
   * Writes one of the contract's schemas as a self-contained Draft 2020-12 schema with the same
   * meaning. For {@link Side#OUTPUT} the contract must have an {@code outputSchema}, and the engine
   * reports the changes. Keywords that JSON Schema does not define are kept, except where one of
   * the extensions objects.
   */
  Translation bundle(Side side, Root root, Extension... extensions);

  /** What a bundle's root must be. */
  enum Root {
    /** Whatever the contract's is. */
    ANY,
    /** Of {@code type: object}. A root that may be something else is wrapped. */
    OBJECT,
    /** As {@link #OBJECT}, and none of the root's {@code properties} is a boolean schema. */
    OBJECT_WITHOUT_BOOLEANS
  }
}

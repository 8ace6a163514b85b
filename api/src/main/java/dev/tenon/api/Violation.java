package dev.tenon.api;

import jakarta.json.bind.annotation.JsonbPropertyOrder;
import org.jspecify.annotations.Nullable;

/**
 * One reason for a rejection. It holds nothing from the instance.
 *
 * @param pointer the RFC 6901 place in the instance, with {@code *} for a key that is data
 * @param keyword the schema keyword that failed
 * @param schemaPointer that keyword's place in the contract's schema, or a URI if it lies outside
 * @param property the missing member, for {@code required} and its kin
 * @param rule the id of the business rule that failed
 * @param message how to fix the value, worded from the schema alone
 */
@JsonbPropertyOrder({"code", "pointer", "keyword", "schemaPointer", "property", "rule", "message"})
public record Violation(
    Code code,
    String pointer,
    @Nullable String keyword,
    @Nullable String schemaPointer,
    @Nullable String property,
    @Nullable String rule,
    String message) {

  /** A violation that no business rule caused. */
  public Violation(
      Code code,
      String pointer,
      @Nullable String keyword,
      @Nullable String schemaPointer,
      @Nullable String property,
      String message) {
    this(code, pointer, keyword, schemaPointer, property, null, message);
  }

  /** A violation that no schema keyword caused. */
  public Violation(Code code, String pointer, String message) {
    this(code, pointer, null, null, null, message);
  }
}

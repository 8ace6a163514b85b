package dev.tenon.api;

import jakarta.json.JsonValue;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import jakarta.json.bind.annotation.JsonbTypeSerializer;
import org.jspecify.annotations.Nullable;

/**
 * One generated test of a contract's schema. An invalid one has exactly one error.
 *
 * @param target the place in the instance that is put to the test
 * @param pointer of an invalid case, the pointer of its rejection; of a valid one, the target
 * @param keyword of an invalid case, the keyword of its rejection
 */
@JsonbPropertyOrder({"kind", "target", "pointer", "keyword", "valid", "instance"})
public record Case(
    Kind kind,
    String target,
    String pointer,
    @Nullable String keyword,
    boolean valid,
    JsonValue instance) {

  /** What a case does at its target. */
  @JsonbTypeSerializer(LowerCaseName.class)
  public enum Kind {
    /** A plain value. */
    EXAMPLE,
    /** An object with every member that it can have at once. */
    COMPLETE,
    /** The least number, or the shortest string, array or object. */
    LEAST,
    /** The greatest number, or the longest string, array or object. */
    GREATEST,
    /** One step below the least. */
    BELOW_LEAST,
    /** One step above the greatest. */
    ABOVE_GREATEST,
    /** An object with one member left out. */
    MISSING,
    /** Null in place of the value. */
    NULL,
    /** A value of another type, or a fraction for an integer. */
    WRONG_TYPE,
    /** An object with a member that its schema does not name. */
    UNKNOWN_MEMBER,
    /** A member of {@code enum}, or the {@code const}. */
    LISTED,
    /** A value of the same type as those listed, but none of them. */
    UNLISTED,
    /** A number that fails {@code multipleOf}. */
    NOT_MULTIPLE,
    /** A string that fails its pattern or format. */
    MALFORMED,
    /** A key that fails {@code propertyNames}. */
    BAD_KEY,
    /** An array that fails {@code uniqueItems}. */
    REPEATED_ITEM,
    /** An array with too few or too many matches of {@code contains}. */
    WRONG_CONTENTS,
    /** A value that {@code not} bars, or that meets a condition which nothing may meet. */
    BARRED,
    /** One branch of a union or of a conditional. */
    BRANCH,
    /** An object of one branch, with one more member. */
    BRANCH_WITH_EXTRA_MEMBER,
    /** A value that matches no branch. */
    NO_BRANCH,
    /** A value that matches two branches: valid under {@code anyOf}, but not {@code oneOf}. */
    TWO_BRANCHES,
    /** A {@code schema_version} one below the contract's. */
    OLDER_VERSION,
    /** A {@code schema_version} one above the contract's. */
    FUTURE_VERSION
  }
}

package dev.tenon.engine.admit;

import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.api.TenonException;
import dev.tenon.api.TrustedSchemas;
import dev.tenon.engine.json.Pointers;
import dev.tenon.engine.json.Spelling;
import dev.tenon.engine.schema.SchemaSource;
import dev.tenon.engine.schema.Wording;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells a contract document, a vendor's tool definition and a bare schema apart, and reads it. */
public final class ContractReader {
  /** An object is taken for a schema only if it has one of these, so a typo cannot accept all. */
  private static final Set<String> SCHEMA_SIGNS =
      Set.of(
          "type",
          "properties",
          "patternProperties",
          "additionalProperties",
          "propertyNames",
          "required",
          "items",
          "prefixItems",
          "contains",
          "enum",
          "const",
          "$ref",
          "$dynamicRef",
          "allOf",
          "anyOf",
          "oneOf",
          "not",
          "if",
          "pattern",
          "format",
          "minimum",
          "maximum",
          "exclusiveMinimum",
          "exclusiveMaximum",
          "multipleOf",
          "minLength",
          "maxLength",
          "minItems",
          "maxItems",
          "uniqueItems",
          "minProperties",
          "maxProperties",
          "dependencies",
          "dependentRequired",
          "dependentSchemas",
          "unevaluatedProperties",
          "unevaluatedItems");

  private static final Set<String> SAFEGUARDS =
      Set.of("hostFilled", "rules", "migration", "readableUntil", "outputSchema");

  /**
   * A contract, with the places that its parts had in what was sent.
   *
   * @param output null if it has no {@code outputSchema}
   */
  public record Reading(Contract contract, SchemaSource input, @Nullable SchemaSource output) {
    public Reading trusting(TrustedSchemas store) {
      return new Reading(
          contract, input.trusting(store), output == null ? null : output.trusting(store));
    }
  }

  private ContractReader() {}

  public static Reading read(JsonValue sent) {
    if (sent instanceof JsonString name) {
      throw new TenonException(
          Code.UNKNOWN_CONTRACT,
          "no contract is registered as "
              + Wording.shortened(name.toString())
              + "; send the contract itself");
    }
    if (!(sent instanceof JsonObject document)) {
      throw new TenonException(Code.INVALID_CONTRACT, "a contract must be an object", "");
    }
    for (String wrapper : List.of("function", "json_schema", "toolSpec")) {
      if (document.get(wrapper) instanceof JsonObject inner
          && document.getString("type", wrapper).equals(wrapper)) {
        for (String name : document.keySet()) {
          if (MemberReader.KNOWN.contains(name)
              && !name.equals("type")
              && !name.equals("cache_control")) {
            throw new TenonException(
                Code.INVALID_CONTRACT,
                "this member belongs inside \"" + wrapper + "\"",
                "/" + name);
          }
        }
        return new MemberReader(inner, "/" + wrapper).tool(wrapper.equals("function"));
      }
    }
    boolean isFunction = document.getString("type", "").equals("function");
    boolean isBare =
        !isFunction
            && MemberReader.SCHEMA_MEMBERS.stream().noneMatch(document::containsKey)
            && SCHEMA_SIGNS.stream().anyMatch(document::containsKey);
    return isBare ? bare(document) : new MemberReader(document, "").tool(isFunction);
  }

  private static Reading bare(JsonObject schema) {
    for (String name : schema.keySet()) {
      // As a schema's unknown keywords these would be ignored, and the author would never know.
      if (SAFEGUARDS.contains(name)
          || (schema.containsKey("name")
              && !name.equals("$schema")
              && Spelling.nearest(name, MemberReader.SCHEMA_MEMBERS).isPresent())) {
        throw new TenonException(
            Code.INVALID_CONTRACT,
            "this belongs to a contract, but stands beside a schema's keywords; put those under \"schema\"",
            Pointers.child("", name));
      }
    }
    String title = schema.getString("title", "");
    JsonObject none = JsonValue.EMPTY_JSON_OBJECT;
    Contract contract =
        new Contract(
            title.isBlank() ? "schema" : title,
            1,
            null,
            schema.getString("description", null),
            schema,
            null,
            null,
            true,
            none,
            null,
            null,
            null,
            JsonValue.EMPTY_JSON_ARRAY,
            List.of(),
            List.of(),
            none);
    return new Reading(contract, MemberReader.source(contract, schema, ""), null);
  }
}

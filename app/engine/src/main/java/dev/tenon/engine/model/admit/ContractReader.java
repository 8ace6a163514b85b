package dev.tenon.engine.model.admit;

import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.api.Limits;
import dev.tenon.api.Pointers;
import dev.tenon.api.TenonException;
import dev.tenon.api.TrustedSchemas;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.text.Spelling;
import dev.tenon.engine.model.respell.GeneratorSpellings;
import dev.tenon.engine.model.schema.SchemaSource;
import dev.tenon.engine.model.schema.Wording;
import dev.tenon.spi.ToolForm;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

  /** Members of a contract that a schema has too, or that mean nothing to either. */
  private static final Set<String> SCHEMA_OWN =
      Set.of("type", "title", "description", "$schema", "$comment", "strict");

  private static final Set<String> SAFEGUARDS =
      Set.of("hostFilled", "rules", "migration", "downgrade", "readableUntil", "outputSchema");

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

  private final MemberNames names;
  private final Limits limits;

  public ContractReader(List<ToolForm> forms, Limits limits) {
    this.limits = limits;
    this.names = new MemberNames(forms);
  }

  public Reading read(JsonValue sent) {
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
    String wrapper = wrapperOf(document);
    if (wrapper != null) {
      for (String name : document.keySet()) {
        if (names.all.contains(name) && !name.equals("type") && !mayStandBeside(wrapper, name)) {
          throw new TenonException(
              Code.INVALID_CONTRACT, "this member belongs inside \"" + wrapper + "\"", "/" + name);
        }
      }
      return new MemberReader(document.getJsonObject(wrapper), "/" + wrapper, names, limits)
          .tool(marksTool(wrapper));
    }
    return isBare(document)
        ? bare(document)
        : new MemberReader(document, "", names, limits)
            .tool(marksTool(document.getString("type", "")));
  }

  private boolean isBare(JsonObject document) {
    return !marksTool(document.getString("type", ""))
        && names.schemas.stream().noneMatch(document::containsKey)
        && SCHEMA_SIGNS.stream().anyMatch(document::containsKey);
  }

  /**
   * The members of a contract that stand beside a bare schema's keywords. One of another shape,
   * such as {@code "version": "1.0.0"}, is only an unknown keyword.
   */
  Map<String, JsonValue> besideKeywords(JsonObject document) {
    Map<String, JsonValue> members = new LinkedHashMap<>();
    if (isBare(document)) {
      document.forEach(
          (name, value) -> {
            if (names.all.contains(name)
                && !SCHEMA_OWN.contains(name)
                && !SAFEGUARDS.contains(name)
                && isReadable(name, value)) {
              members.put(name, value);
            }
          });
    }
    return members;
  }

  private boolean isReadable(String name, JsonValue value) {
    try {
      Reading unused = withoutSchema(Map.of(name, value), "schema");
      return true;
    } catch (TenonException e) {
      return false;
    }
  }

  private Reading withoutSchema(Map<String, JsonValue> members, String defaultName) {
    Map<String, JsonValue> document = new LinkedHashMap<>(members);
    document.putIfAbsent("name", Trees.string(defaultName));
    document.put(MemberNames.OWN_SCHEMA, JsonValue.TRUE);
    return new MemberReader(Trees.object(document), "", names, limits).tool(false);
  }

  static JsonObject without(JsonObject document, Set<String> members) {
    if (members.isEmpty()) {
      return document;
    }
    Map<String, JsonValue> rest = new LinkedHashMap<>(document);
    rest.keySet().removeAll(members);
    return Trees.object(rest);
  }

  /** The names under which the forms of a contract hold its schema. */
  public List<String> schemaMembers() {
    return names.schemas;
  }

  /** The member under which a vendor's form has the tool itself; null if there is none. */
  public @Nullable String wrapperOf(JsonObject document) {
    for (ToolForm form : names.forms) {
      String wrapper = form.wrapper();
      if (wrapper != null
          && document.get(wrapper) instanceof JsonObject
          && document.getString("type", wrapper).equals(wrapper)) {
        return wrapper;
      }
    }
    return null;
  }

  /**
   * Whether this wrapper or type marks a tool, which unlike a response format may lack a schema.
   */
  public boolean marksTool(String name) {
    return names.forms.stream()
        .anyMatch(
            form ->
                name.equals(form.wrapper()) && !form.schemaPath().contains(MemberNames.OWN_SCHEMA));
  }

  private boolean mayStandBeside(String wrapper, String name) {
    return names.forms.stream()
        .anyMatch(form -> wrapper.equals(form.wrapper()) && form.besideWrapper().contains(name));
  }

  private Reading bare(JsonObject schema) {
    for (String name : schema.keySet()) {
      // As a schema's unknown keywords these would be ignored, and the author would never know.
      if (SAFEGUARDS.contains(name)
          || (schema.containsKey("name")
              && !name.equals("$schema")
              && Spelling.nearest(name, names.schemas).isPresent())) {
        throw new TenonException(
            Code.INVALID_CONTRACT,
            "this belongs to a contract, but stands beside a schema's keywords; put those under \"schema\"",
            Pointers.child("", name));
      }
    }
    Map<String, JsonValue> beside = besideKeywords(schema);
    String title = schema.getString("title", "");
    Reading members = withoutSchema(beside, title.isBlank() ? "schema" : title);
    Contract stated = members.contract();
    SchemaSource read =
        GeneratorSpellings.read(
            MemberReader.source(stated, without(schema, beside.keySet()), ""), false, limits);
    Contract contract =
        new Contract(
            stated.name(),
            stated.version(),
            null,
            schema.getString("description", null),
            read.schema(),
            stated.outputSchema(),
            stated.dialect(),
            stated.assertFormats(),
            stated.resources(),
            null,
            stated.breakingReason(),
            null,
            JsonValue.EMPTY_JSON_ARRAY,
            List.of(),
            stated.waivers(),
            stated.metadata());
    return new Reading(contract, read, members.output());
  }
}

package dev.tenon.engine.admit;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.api.TenonException;
import dev.tenon.api.TrustedSchemas;
import dev.tenon.api.Waiver;
import dev.tenon.engine.json.Pointers;
import dev.tenon.engine.json.Spelling;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Decimals;
import dev.tenon.engine.schema.SchemaSource;
import dev.tenon.engine.schema.Wording;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a contract document, a vendor's tool definition or a bare schema. */
public final class ContractReader {
  private static final List<String> SCHEMA_MEMBERS =
      List.of("schema", "inputSchema", "input_schema", "parameters", "parametersJsonSchema");

  /** The members that Tenon reads itself. */
  private static final List<String> OWN_MEMBERS =
      List.of(
          "name",
          "version",
          "title",
          "description",
          "outputSchema",
          "output_schema",
          "dialect",
          "formats",
          "resources",
          "migration",
          "readableUntil",
          "rules",
          "hostFilled",
          "breaking",
          "waivers",
          "type",
          "strict",
          "$schema",
          "$comment");

  private static final List<String> METADATA =
      List.of(
          "annotations",
          "_meta",
          "icons",
          "execution",
          "securitySchemes",
          "cache_control",
          "defer_loading",
          "allowed_callers",
          "input_examples",
          "eager_input_streaming",
          "async");

  private static final List<String> KNOWN =
      Stream.of(SCHEMA_MEMBERS, OWN_MEMBERS, METADATA).flatMap(List::stream).toList();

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

  private static final JsonObject NO_ARGUMENTS =
      Trees.object()
          .add("type", "object")
          .add("properties", JsonValue.EMPTY_JSON_OBJECT)
          .add("additionalProperties", false)
          .build();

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

  private final JsonObject document;
  private final String base;

  private ContractReader(JsonObject document, String base) {
    this.document = document;
    this.base = base;
  }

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
    for (String wrapper : List.of("function", "json_schema")) {
      if (document.get(wrapper) instanceof JsonObject inner
          && document.getString("type", wrapper).equals(wrapper)) {
        for (String name : document.keySet()) {
          if (KNOWN.contains(name) && !name.equals("type") && !name.equals("cache_control")) {
            throw new TenonException(
                Code.INVALID_CONTRACT,
                "this member belongs inside \"" + wrapper + "\"",
                "/" + name);
          }
        }
        return new ContractReader(inner, "/" + wrapper).tool(wrapper.equals("function"));
      }
    }
    boolean isFunction = document.getString("type", "").equals("function");
    boolean isBare =
        !isFunction
            && SCHEMA_MEMBERS.stream().noneMatch(document::containsKey)
            && SCHEMA_SIGNS.stream().anyMatch(document::containsKey);
    return isBare ? bare(document) : new ContractReader(document, "").tool(isFunction);
  }

  private static Reading bare(JsonObject schema) {
    for (String name : schema.keySet()) {
      // As a schema's unknown keywords these would be ignored, and the author would never know.
      if (SAFEGUARDS.contains(name)
          || (schema.containsKey("name")
              && !name.equals("$schema")
              && Spelling.nearest(name, SCHEMA_MEMBERS).isPresent())) {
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
    return new Reading(contract, source(contract, schema, ""), null);
  }

  private Reading tool(boolean mayLackSchema) {
    String schemaMember = oneOf(SCHEMA_MEMBERS);
    String outputMember = oneOf(List.of("outputSchema", "output_schema"));
    // Vendors add members over time. Our own form has no such excuse, nor has a tool without a
    // schema.
    JsonObject metadata = metadata(schemaMember != null && !schemaMember.equals("schema"));
    if (schemaMember == null && !mayLackSchema) {
      throw refuse(
          "",
          "this is not a contract, a tool or a schema: it has no \"schema\" and no keyword that constrains a value");
    }
    String name = text("name");
    if (name == null || name.isBlank()) {
      throw refuse("/name", "a contract needs a \"name\"");
    }
    Contract contract =
        new Contract(
            name,
            version(),
            text("title"),
            text("description"),
            schema(schemaMember),
            outputMember == null ? null : document.get(outputMember),
            text("dialect"),
            assertsFormats(),
            requireNonNullElse(
                member("resources", JsonObject.class, "an object"), JsonValue.EMPTY_JSON_OBJECT),
            member("migration", JsonArray.class, "a list of steps"),
            breakingReason(),
            readableUntil(),
            list("rules"),
            hostFilled(),
            waivers(),
            metadata);
    JsonValue output = contract.outputSchema();
    return new Reading(
        contract,
        source(contract, contract.schema(), base + "/" + schemaMember),
        output == null ? null : source(contract, output, base + "/" + outputMember));
  }

  /**
   * In a vendor's tool, an empty schema is the customary way to say that there are no arguments.
   */
  private JsonValue schema(@Nullable String member) {
    JsonValue schema = member == null ? null : document.get(member);
    return schema == null
            || (schema.equals(JsonValue.EMPTY_JSON_OBJECT) && !"schema".equals(member))
        ? NO_ARGUMENTS
        : schema;
  }

  static SchemaSource source(Contract contract, JsonValue schema, String pointer) {
    return new SchemaSource(
        schema, pointer, contract.dialect(), contract.assertFormats(), contract.resources());
  }

  private @Nullable String oneOf(List<String> spellings) {
    List<String> present = spellings.stream().filter(name -> get(name) != null).toList();
    if (present.size() > 1) {
      throw refuse("/" + present.get(1), "give only one of " + Wording.names(present, "and"));
    }
    return present.isEmpty() ? null : present.get(0);
  }

  private JsonObject metadata(boolean open) {
    member("annotations", JsonObject.class, "an object");
    member("_meta", JsonObject.class, "an object");
    member("icons", JsonArray.class, "a list");
    JsonObjectBuilder metadata = Trees.object();
    document.forEach(
        (name, value) -> {
          if (!KNOWN.contains(name) && !name.startsWith("x-")) {
            Optional<String> meant = Spelling.nearest(name, KNOWN);
            if (meant.isPresent() || !open) {
              throw refuse(
                  Pointers.child("", name),
                  "a contract has no such member"
                      + meant.map(each -> "; did you mean \"" + each + "\"?").orElse(""));
            }
          }
          if (!SCHEMA_MEMBERS.contains(name)
              && !OWN_MEMBERS.contains(name)
              && !Trees.isNull(value)) {
            metadata.add(name, value);
          }
        });
    return metadata.build();
  }

  private List<String> hostFilled() {
    List<String> pointers = new ArrayList<>();
    for (JsonValue each : list("hostFilled")) {
      if (!(each instanceof JsonString text)
          || Pointers.parse(text.getString()).orElse(List.of()).isEmpty()) {
        throw refuse(
            "/hostFilled/" + pointers.size(),
            "this must be a pointer to a member, such as \"/userId\"");
      }
      pointers.add(text.getString());
    }
    return pointers;
  }

  private List<Waiver> waivers() {
    List<Waiver> waivers = new ArrayList<>();
    for (JsonValue each : list("waivers")) {
      if (!(each instanceof JsonObject waiver)
          || waiver.size() != 3
          || waiver.getString("rule", "").isBlank()
          || waiver.getString("reason", "").isBlank()
          || !(waiver.get("pointer") instanceof JsonString pointer)) {
        throw refuse(
            "/waivers/" + waivers.size(),
            "a waiver has exactly a \"rule\", a \"pointer\" and a \"reason\" in words");
      }
      waivers.add(
          new Waiver(waiver.getString("rule"), pointer.getString(), waiver.getString("reason")));
    }
    return waivers;
  }

  private JsonArray list(String name) {
    return requireNonNullElse(member(name, JsonArray.class, "a list"), JsonValue.EMPTY_JSON_ARRAY);
  }

  private int version() {
    JsonNumber version = member("version", JsonNumber.class, "a positive integer");
    if (version == null) {
      return 1;
    }
    BigDecimal number = version.bigDecimalValue();
    if (number.signum() <= 0
        || number.compareTo(BigDecimal.valueOf(Integer.MAX_VALUE)) > 0
        || !Decimals.isInteger(number)) {
      throw refuse("/version", "\"version\" must be a positive integer");
    }
    return number.intValue();
  }

  private boolean assertsFormats() {
    String formats = requireNonNullElse(text("formats"), "assert");
    if (!formats.equals("assert") && !formats.equals("annotate")) {
      throw refuse("/formats", "\"formats\" must be \"assert\" or \"annotate\"");
    }
    return formats.equals("assert");
  }

  private @Nullable String breakingReason() {
    JsonObject breaking = member("breaking", JsonObject.class, "an object with a \"reason\"");
    if (breaking == null) {
      return null;
    }
    for (String name : breaking.keySet()) {
      if (!name.equals("reason")) {
        throw refuse(Pointers.child("/breaking", name), "\"breaking\" holds only a \"reason\"");
      }
    }
    String reason = breaking.getString("reason", "");
    if (reason.isBlank()) {
      throw refuse("/breaking/reason", "\"reason\" must say in words why the break is accepted");
    }
    return reason;
  }

  private @Nullable LocalDate readableUntil() {
    String day = text("readableUntil");
    try {
      return day == null ? null : LocalDate.parse(day);
    } catch (DateTimeParseException e) {
      throw refuse("/readableUntil", "\"readableUntil\" must be a date such as 2030-01-31");
    }
  }

  private @Nullable String text(String name) {
    JsonString text = member(name, JsonString.class, "a string");
    return text == null ? null : text.getString();
  }

  private <T> @Nullable T member(String name, Class<T> type, String expected) {
    JsonValue value = get(name);
    if (value != null && !type.isInstance(value)) {
      throw refuse("/" + name, "\"" + name + "\" must be " + expected);
    }
    return type.cast(value);
  }

  /** Client libraries write null for a member that is not set. */
  private @Nullable JsonValue get(String name) {
    JsonValue value = document.get(name);
    return Trees.isNull(value) ? null : value;
  }

  private TenonException refuse(String pointer, String detail) {
    return new TenonException(Code.INVALID_CONTRACT, detail, base + pointer);
  }
}

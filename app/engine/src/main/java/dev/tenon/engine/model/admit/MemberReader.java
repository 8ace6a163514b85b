package dev.tenon.engine.model.admit;

import static dev.tenon.engine.model.admit.MemberNames.OWN_SCHEMA;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.api.Limits;
import dev.tenon.api.Pointers;
import dev.tenon.api.TenonException;
import dev.tenon.api.Waiver;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.text.Spelling;
import dev.tenon.engine.model.admit.ContractReader.Reading;
import dev.tenon.engine.model.respell.GeneratorSpellings;
import dev.tenon.engine.model.schema.Decimals;
import dev.tenon.engine.model.schema.SchemaSource;
import dev.tenon.engine.model.schema.Wording;
import dev.tenon.spi.ToolForm;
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
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the members of a contract document or of a vendor's tool definition. */
final class MemberReader {
  private static final JsonObject NO_ARGUMENTS =
      Trees.object()
          .add("type", "object")
          .add("properties", JsonValue.EMPTY_JSON_OBJECT)
          .add("additionalProperties", false)
          .build();

  /** Beside these alone, {@code "type": "object"} says nothing about a tool's arguments. */
  private static final Set<String> NOTES = Set.of("$schema", "$id", "title", "description");

  private static final String DOWNGRADE = "downgrade";

  private final JsonObject document;
  private final String base;
  private final MemberNames names;
  private final Limits limits;

  /** The base is the document's place in what was sent. */
  MemberReader(JsonObject document, String base, MemberNames names, Limits limits) {
    this.limits = limits;
    this.names = names;
    this.document = document;
    this.base = base;
  }

  Reading tool(boolean mayLackSchema) {
    String schemaMember = oneOf(names.schemas);
    String outputMember = oneOf(names.outputSchemas);
    // Vendors add members over time. Our own form has no such excuse, nor has a tool without a
    // schema.
    boolean open = schemaMember != null && !schemaMember.equals(OWN_SCHEMA);
    JsonObject metadata = metadata(open);
    // A vendor's member that is null still shows that this is a tool.
    if (schemaMember == null && !mayLackSchema && !hasVendorSchema()) {
      throw refuse(
          "",
          "this is not a contract, a tool or a schema: it has no \"schema\" and no keyword that constrains a value");
    }
    String name = text("name");
    if (name == null || name.isBlank()) {
      throw refuse("/name", "a contract needs a \"name\"");
    }
    SchemaSource input = input(schemaMember);
    SchemaSource output =
        outputMember == null
            ? null
            : schema(
                requireNonNull(get(outputMember)),
                base + "/" + outputMember,
                !OWN_SCHEMA.equals(schemaMember));
    Contract contract =
        new Contract(
            name,
            version(),
            text("title"),
            text("description"),
            input.schema(),
            output == null ? null : output.schema(),
            text("dialect"),
            assertsFormats(),
            resources(),
            member("migration", JsonArray.class, "a list of steps"),
            breakingReason(),
            readableUntil(),
            list("rules"),
            hostFilled(),
            waivers(),
            metadata,
            metadata.containsKey(DOWNGRADE)
                ? null
                : member(DOWNGRADE, JsonArray.class, "a list of steps"));
    return new Reading(contract, input, output);
  }

  private SchemaSource input(@Nullable String member) {
    String pointer = base + "/" + member;
    JsonValue schema = member == null ? NO_ARGUMENTS : requireNonNull(get(member));
    for (ToolForm form : names.forms) {
      List<String> path = form.schemaPath();
      // Arguments are an object, which tells the inner schema from an argument of that name.
      if (path.size() == 2
          && path.get(0).equals(member)
          && schema instanceof JsonObject outer
          && outer.size() == 1
          && outer.containsKey(path.get(1))
          && isArguments(requireNonNull(outer.get(path.get(1))))) {
        schema = requireNonNull(outer.get(path.get(1)));
        pointer = Pointers.child(pointer, path.get(1));
        break;
      }
    }
    boolean inTool = !OWN_SCHEMA.equals(member);
    SchemaSource read = schema(schema, pointer, inTool);
    return inTool ? read.with(asArguments(read.schema()), read.resources()) : read;
  }

  private static boolean isArguments(JsonValue schema) {
    return schema instanceof JsonObject text
        ? List.of("object", "dict")
            .contains(text.getString("type", "object").toLowerCase(Locale.ROOT))
        : GeneratorSpellings.isJsonText(schema) || schema.equals(JsonValue.EMPTY_JSON_ARRAY);
  }

  private SchemaSource schema(JsonValue written, String pointer, boolean inTool) {
    return GeneratorSpellings.read(
        new SchemaSource(written, pointer, text("dialect"), assertsFormats(), resources()),
        inTool,
        limits);
  }

  private JsonObject resources() {
    return requireNonNullElse(
        member("resources", JsonObject.class, "an object"), JsonValue.EMPTY_JSON_OBJECT);
  }

  /** In a vendor's tool, a schema that lists nothing is the customary way to take no arguments. */
  private static JsonValue asArguments(JsonValue schema) {
    if (!(schema instanceof JsonObject text)) {
      return schema;
    }
    if (text.isEmpty()) {
      return NO_ARGUMENTS;
    }
    boolean listsNothing =
        text.getString("type", "").equals("object")
            && text.entrySet().stream()
                .allMatch(
                    each ->
                        each.getKey().equals("type")
                            || NOTES.contains(each.getKey())
                            || each.equals(Map.entry("required", JsonValue.EMPTY_JSON_ARRAY)));
    return listsNothing
        ? Trees.JSON
            .createObjectBuilder(text)
            .add("properties", JsonValue.EMPTY_JSON_OBJECT)
            .build()
        : schema;
  }

  static SchemaSource source(Contract contract, JsonValue schema, String pointer) {
    return new SchemaSource(
        schema, pointer, contract.dialect(), contract.assertFormats(), contract.resources());
  }

  private @Nullable String oneOf(List<String> spellings) {
    List<String> present = new ArrayList<>(spellings);
    present.removeIf(name -> get(name) == null);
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
          if (open && isVendorsDowngrade(name, value)) {
            metadata.add(name, value);
            return;
          }
          if (!names.all.contains(name)
              && !name.startsWith("x-")
              && !(Trees.isNull(value) && hasVendorSchema())) {
            Optional<String> meant = Spelling.nearest(name, names.all);
            if (meant.isPresent() || !open) {
              throw refuse(
                  Pointers.child("", name),
                  "a contract has no such member as "
                      + Wording.quote(name)
                      + meant.map(each -> "; did you mean \"" + each + "\"?").orElse(""));
            }
          }
          if (!names.read.contains(name) && get(name) != null) {
            metadata.add(name, value);
          }
        });
    return metadata.build();
  }

  /** A vendor's tool may use this word, or one like it, for something that is no list of steps. */
  private boolean isVendorsDowngrade(String name, JsonValue value) {
    boolean listsSteps =
        value instanceof JsonArray list
            && (list.isEmpty()
                ? name.equals(DOWNGRADE)
                : list.stream().anyMatch(item -> Pointers.step(item, "op") != null));
    return !listsSteps
        && !Trees.isNull(value)
        && (names.all.contains(name) ? Optional.of(name) : Spelling.nearest(name, names.all))
            .equals(Optional.of(DOWNGRADE));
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

  private boolean hasVendorSchema() {
    return names.schemas.stream()
        .anyMatch(each -> !each.equals(OWN_SCHEMA) && document.containsKey(each));
  }

  /** Client libraries write null for a member that is not set, and PHP writes [] for {}. */
  private @Nullable JsonValue get(String name) {
    JsonValue value = document.get(name);
    boolean isEmptyObject =
        (name.equals("annotations") || name.equals("_meta"))
            && JsonValue.EMPTY_JSON_ARRAY.equals(value)
            && hasVendorSchema();
    return Trees.isNull(value) || isEmptyObject ? null : value;
  }

  private TenonException refuse(String pointer, String detail) {
    return new TenonException(Code.INVALID_CONTRACT, detail, base + pointer);
  }
}

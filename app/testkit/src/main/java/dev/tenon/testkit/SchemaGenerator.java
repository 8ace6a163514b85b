package dev.tenon.testkit;

import static dev.tenon.testkit.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Generates one schema out of the constructs that real ones are made of. */
final class SchemaGenerator {
  private static final GeneratedSchema NULL =
      new GeneratedSchema(object("type", "null"), referencesLeft -> JsonValue.NULL);

  private final RandomChoices choices;
  private final LeafSchemaGenerator leaves;
  private final Map<String, GeneratedSchema> definitions = new LinkedHashMap<>();
  private final List<GeneratedSchema> finished = new ArrayList<>();
  private int named;

  private SchemaGenerator(RandomChoices choices) {
    this.choices = choices;
    this.leaves = new LeafSchemaGenerator(choices);
  }

  static GeneratedSchema generate(RandomChoices choices) {
    SchemaGenerator schemas = new SchemaGenerator(choices);
    int depth = 1 + choices.below(3);
    GeneratedSchema root =
        choices.oneIn(2) ? schemas.any(depth) : schemas.members(depth + 1, 1).closed();
    Map<String, JsonObject> written = new LinkedHashMap<>();
    schemas.definitions.forEach((name, shape) -> written.put(name, shape.schema()));
    return written.isEmpty() ? root : root.with("$defs", written);
  }

  private GeneratedSchema any(int depth) {
    if (depth <= 0) {
      return !finished.isEmpty() && choices.oneIn(4) ? choices.pick(finished) : leaves.any();
    }
    GeneratedSchema shape =
        switch (choices.below(18)) {
          case 0, 1 -> members(depth, 0).closed();
          case 2 -> silent(depth);
          case 3 -> list(any(depth - 1));
          case 4 -> tuple(depth);
          case 5, 6 -> map(depth);
          case 7 -> union("anyOf", List.of(any(depth - 1), NULL));
          case 8 -> union(unionKeyword(), choices.several(2, 3, () -> any(depth - 1)));
          case 9 -> overlapping(depth);
          case 10 -> tagged(depth);
          case 11 -> inherited(depth);
          case 12 -> conditional(depth);
          case 13 -> recursive(depth);
          case 14 -> define(any(depth - 1));
          case 15 -> dependent(depth);
          default -> any(0);
        };
    return choices.oneIn(5) ? shape.with("description", "Said of it.") : shape;
  }

  private ObjectGenerator members(int depth, int least) {
    return members(depth, choices.several(least, 3, choices::name));
  }

  private ObjectGenerator members(int depth, List<String> names) {
    ObjectGenerator members = new ObjectGenerator(choices);
    for (String name : names) {
      GeneratedSchema shape = any(choices.below(depth));
      if (choices.oneIn(2)) {
        members.required(name, shape);
      } else {
        members.optional(name, shape);
      }
    }
    return members;
  }

  /** Some of its instances have a property that the schema does not mention. */
  private GeneratedSchema silent(int depth) {
    GeneratedSchema shape = members(depth, 1).silent();
    return new GeneratedSchema(
        shape.schema(),
        referencesLeft ->
            choices.oneIn(10)
                ? Json.with(
                    shape.instance(referencesLeft).asJsonObject(), "unlisted", choices.value(0))
                : shape.instance(referencesLeft));
  }

  private GeneratedSchema list(GeneratedSchema item) {
    GeneratedSchema list =
        new GeneratedSchema(
            object("type", "array", "items", item.schema()),
            referencesLeft ->
                Json.of(
                    choices.several(
                        0, referencesLeft > 0 ? 3 : 0, () -> item.instance(referencesLeft))));
    return switch (choices.below(8)) {
      case 0 -> list.with("uniqueItems", true);
      case 1 -> list.with("maxItems", 3);
      default -> list;
    };
  }

  private GeneratedSchema tuple(int depth) {
    List<GeneratedSchema> heads = choices.several(1, 3, () -> any(depth - 1));
    GeneratedSchema rest = any(0);
    boolean closed = choices.oneIn(2);
    int least = choices.oneIn(2) ? heads.size() : choices.below(heads.size());
    int most = heads.size() + (closed ? 0 : 2);
    return new GeneratedSchema(
        object(
            "type",
            "array",
            "prefixItems",
            heads.stream().map(GeneratedSchema::schema).toList(),
            "items",
            closed ? false : rest.schema(),
            "minItems",
            least),
        referencesLeft -> {
          List<JsonValue> items = new ArrayList<>();
          int length = least + choices.below(most - least + 1);
          for (int index = 0; index < length; index++) {
            items.add((index < heads.size() ? heads.get(index) : rest).instance(referencesLeft));
          }
          return Json.of(items);
        });
  }

  private GeneratedSchema map(int depth) {
    GeneratedSchema value = any(depth - 1);
    Supplier<String> prefixed = () -> "x-" + choices.name();
    ObjectGenerator none = new ObjectGenerator(choices);
    return switch (choices.below(6)) {
      case 0 -> entries(none, choices::name, value).with("additionalProperties", value.schema());
      case 1 ->
          entries(none, prefixed, value)
              .with("additionalProperties", value.schema(), "maxProperties", 3)
              .with("propertyNames", object("pattern", "^x-"));
      case 2 ->
          entries(none, () -> choices.pick(List.of("up", "Up", "6\"")), value)
              .with("additionalProperties", value.schema())
              .with("propertyNames", object("enum", List.of("up", "Up", "6\"")));
      case 3 ->
          entries(members(depth, 0), prefixed, value)
              .with("patternProperties", object("^x-", value.schema()))
              .with("additionalProperties", false);
      case 4 -> {
        GeneratedSchema other = any(0);
        yield union(
                "anyOf",
                List.of(entries(none, prefixed, value), entries(none, choices::name, other)))
            .as(object("type", "object", "patternProperties", object("^x-", value.schema())))
            .with("additionalProperties", other.schema());
      }
      default ->
          entries(members(depth, 1), choices::name, value)
              .with("additionalProperties", value.schema());
    };
  }

  private GeneratedSchema entries(
      ObjectGenerator members, Supplier<String> key, GeneratedSchema value) {
    return new GeneratedSchema(
        members.names().isEmpty() ? object("type", "object") : members.silent().schema(),
        referencesLeft -> {
          Map<String, JsonValue> all =
              referencesLeft > 0
                  ? choices.entries(key, () -> value.instance(referencesLeft))
                  : new LinkedHashMap<>();
          all.keySet().removeAll(members.names());
          all.putAll(members.instance(referencesLeft));
          return Json.of(all);
        });
  }

  private String unionKeyword() {
    return choices.oneIn(3) ? "oneOf" : "anyOf";
  }

  /**
   * When no more references may be followed, the instance takes the last branch, which must not be
   * recursive.
   */
  private GeneratedSchema union(String keyword, List<GeneratedSchema> branches) {
    return new GeneratedSchema(
        object(keyword, branches.stream().map(GeneratedSchema::schema).toList()),
        referencesLeft ->
            (referencesLeft > 0 ? choices.pick(branches) : branches.get(branches.size() - 1))
                .instance(referencesLeft));
  }

  /** Branches with the same names, which reshaping can make look alike. */
  private GeneratedSchema overlapping(int depth) {
    List<String> names = choices.several(1, 2, choices::name);
    return union(unionKeyword(), choices.several(2, 3, () -> members(depth, names).closed()));
  }

  private GeneratedSchema tagged(int depth) {
    List<JsonValue> tags =
        choices.several(2, 4, () -> choices.oneIn(4) ? choices.value(0) : choices.text());
    return union(
        "oneOf",
        tags.stream()
            .distinct()
            .map(
                tag ->
                    members(depth, 0).required("kind", LeafSchemaGenerator.constant(tag)).closed())
            .toList());
  }

  private GeneratedSchema inherited(int depth) {
    ObjectGenerator base = members(depth, 1);
    ObjectGenerator own =
        members(
            depth,
            choices.several(1, 2, choices::name).stream()
                .filter(name -> !base.names().contains(name))
                .toList());
    base.optional("rank", leaves.listed(List.of(Json.of(1), Json.of(2))));
    own.optional("rank", LeafSchemaGenerator.constant(Json.of(2)).as(object("minimum", 2)));
    JsonObject parent = define(base.silent()).schema();
    JsonObject schema =
        choices.oneIn(2)
            ? object("allOf", List.of(parent, own.silent().schema()))
            : Json.with(own.silent().schema(), "$ref", parent.getString("$ref"));
    GeneratedSchema merged =
        new GeneratedSchema(
            schema,
            referencesLeft -> {
              Map<String, JsonValue> all = base.instance(referencesLeft);
              all.remove("rank");
              all.putAll(own.instance(referencesLeft));
              return Json.of(all);
            });
    return choices.oneIn(3) ? merged : merged.with("unevaluatedProperties", false);
  }

  private GeneratedSchema conditional(int depth) {
    GeneratedSchema detail = any(depth - 1);
    GeneratedSchema other = any(0);
    GeneratedSchema on = LeafSchemaGenerator.constant(Json.of("on"));
    GeneratedSchema mode = leaves.listed(List.of(Json.of("on"), Json.of("off")));
    ObjectGenerator then = new ObjectGenerator(choices).required("detail", detail);
    ObjectGenerator otherwise =
        new ObjectGenerator(choices).optional(choices.oneIn(2) ? "detail" : "reason", other);
    JsonObject thenSchema = then.silent().schema();
    JsonObject elseSchema = otherwise.silent().schema();
    GeneratedSchema base =
        union(
                "anyOf",
                List.of(
                    then.required("mode", on).silent(),
                    otherwise
                        .required("mode", LeafSchemaGenerator.constant(Json.of("off")))
                        .silent()))
            .as(new ObjectGenerator(choices).required("mode", mode).silent().schema());
    GeneratedSchema shape =
        base.with("if", object("properties", object("mode", on.schema())))
            .with("then", thenSchema, "else", elseSchema);
    return choices.oneIn(3) ? shape : shape.with("unevaluatedProperties", false);
  }

  private GeneratedSchema dependent(int depth) {
    GeneratedSchema shape =
        members(depth, 0).optional("card", any(0)).optional("code", any(0)).closed();
    return choices.oneIn(2)
        ? shape.with("dependentRequired", object("card", List.of("code")))
        : shape.with("dependentSchemas", object("card", object("required", List.of("code"))));
  }

  private GeneratedSchema recursive(int depth) {
    String name = "Node" + named++;
    GeneratedSchema self = reference(name);
    GeneratedSchema inner =
        choices.oneIn(3)
            ? define(new ObjectGenerator(choices).optional("back", self).closed())
            : self;
    ObjectGenerator members = members(depth, 0);
    definitions.put(
        name,
        switch (choices.below(5)) {
          case 0 -> members.optional("next", inner).closed();
          case 1 -> members.required("next", union("anyOf", List.of(inner, NULL))).closed();
          case 2 -> members.required("children", list(inner)).optional("spare", self).closed();
          case 3 ->
              entries(members, choices::name, inner).with("additionalProperties", inner.schema());
          default -> union("anyOf", List.of(list(inner), any(0)));
        });
    finished.add(self);
    return self;
  }

  /** Later parts of the schema may use the definition again. */
  private GeneratedSchema define(GeneratedSchema shape) {
    String name = choices.pick(List.of("Part", "Page«Item»", "a.b")) + named++;
    definitions.put(name, shape);
    GeneratedSchema reference = reference(name);
    finished.add(reference);
    return reference;
  }

  private GeneratedSchema reference(String name) {
    return new GeneratedSchema(
        object("$ref", "#/$defs/" + URLEncoder.encode(name, UTF_8)),
        referencesLeft -> requireNonNull(definitions.get(name)).instance(referencesLeft - 1));
  }
}

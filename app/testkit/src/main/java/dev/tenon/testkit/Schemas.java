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
final class Schemas {
  private static final Shape NULL = new Shape(object("type", "null"), fuel -> JsonValue.NULL);

  private final Dice dice;
  private final Leaves leaves;
  private final Map<String, Shape> definitions = new LinkedHashMap<>();
  private final List<Shape> finished = new ArrayList<>();
  private int named;

  private Schemas(Dice dice) {
    this.dice = dice;
    this.leaves = new Leaves(dice);
  }

  static Shape generate(Dice dice) {
    Schemas schemas = new Schemas(dice);
    int depth = 1 + dice.below(3);
    Shape root = dice.oneIn(2) ? schemas.any(depth) : schemas.members(depth + 1, 1).closed();
    Map<String, JsonObject> written = new LinkedHashMap<>();
    schemas.definitions.forEach((name, shape) -> written.put(name, shape.schema()));
    return written.isEmpty() ? root : root.with("$defs", written);
  }

  private Shape any(int depth) {
    if (depth <= 0) {
      return !finished.isEmpty() && dice.oneIn(4) ? dice.pick(finished) : leaves.any();
    }
    Shape shape =
        switch (dice.below(18)) {
          case 0, 1 -> members(depth, 0).closed();
          case 2 -> silent(depth);
          case 3 -> list(any(depth - 1));
          case 4 -> tuple(depth);
          case 5, 6 -> map(depth);
          case 7 -> union("anyOf", List.of(any(depth - 1), NULL));
          case 8 -> union(unionKeyword(), dice.several(2, 3, () -> any(depth - 1)));
          case 9 -> overlapping(depth);
          case 10 -> tagged(depth);
          case 11 -> inherited(depth);
          case 12 -> conditional(depth);
          case 13 -> recursive(depth);
          case 14 -> define(any(depth - 1));
          case 15 -> dependent(depth);
          default -> any(0);
        };
    return dice.oneIn(5) ? shape.with("description", "Said of it.") : shape;
  }

  private Members members(int depth, int least) {
    return members(depth, dice.several(least, 3, dice::name));
  }

  private Members members(int depth, List<String> names) {
    Members members = new Members(dice);
    for (String name : names) {
      Shape shape = any(dice.below(depth));
      if (dice.oneIn(2)) {
        members.required(name, shape);
      } else {
        members.optional(name, shape);
      }
    }
    return members;
  }

  /** Now and then its instance has a member that it never mentions. */
  private Shape silent(int depth) {
    Shape shape = members(depth, 1).silent();
    return new Shape(
        shape.schema(),
        fuel ->
            dice.oneIn(10)
                ? Json.with(shape.instance(fuel).asJsonObject(), "unlisted", dice.value(0))
                : shape.instance(fuel));
  }

  private Shape list(Shape item) {
    Shape list =
        new Shape(
            object("type", "array", "items", item.schema()),
            fuel -> Json.of(dice.several(0, fuel > 0 ? 3 : 0, () -> item.instance(fuel))));
    return switch (dice.below(8)) {
      case 0 -> list.with("uniqueItems", true);
      case 1 -> list.with("maxItems", 3);
      default -> list;
    };
  }

  private Shape tuple(int depth) {
    List<Shape> heads = dice.several(1, 3, () -> any(depth - 1));
    Shape rest = any(0);
    boolean closed = dice.oneIn(2);
    int least = dice.oneIn(2) ? heads.size() : dice.below(heads.size());
    int most = heads.size() + (closed ? 0 : 2);
    return new Shape(
        object(
            "type",
            "array",
            "prefixItems",
            heads.stream().map(Shape::schema).toList(),
            "items",
            closed ? false : rest.schema(),
            "minItems",
            least),
        fuel -> {
          List<JsonValue> items = new ArrayList<>();
          int length = least + dice.below(most - least + 1);
          for (int index = 0; index < length; index++) {
            items.add((index < heads.size() ? heads.get(index) : rest).instance(fuel));
          }
          return Json.of(items);
        });
  }

  private Shape map(int depth) {
    Shape value = any(depth - 1);
    Supplier<String> prefixed = () -> "x-" + dice.name();
    Members none = new Members(dice);
    return switch (dice.below(6)) {
      case 0 -> entries(none, dice::name, value).with("additionalProperties", value.schema());
      case 1 ->
          entries(none, prefixed, value)
              .with("additionalProperties", value.schema(), "maxProperties", 3)
              .with("propertyNames", object("pattern", "^x-"));
      case 2 ->
          entries(none, () -> dice.pick(List.of("up", "Up", "6\"")), value)
              .with("additionalProperties", value.schema())
              .with("propertyNames", object("enum", List.of("up", "Up", "6\"")));
      case 3 ->
          entries(members(depth, 0), prefixed, value)
              .with("patternProperties", object("^x-", value.schema()))
              .with("additionalProperties", false);
      case 4 -> {
        Shape other = any(0);
        yield union(
                "anyOf", List.of(entries(none, prefixed, value), entries(none, dice::name, other)))
            .as(object("type", "object", "patternProperties", object("^x-", value.schema())))
            .with("additionalProperties", other.schema());
      }
      default ->
          entries(members(depth, 1), dice::name, value)
              .with("additionalProperties", value.schema());
    };
  }

  private Shape entries(Members members, Supplier<String> key, Shape value) {
    return new Shape(
        members.names().isEmpty() ? object("type", "object") : members.silent().schema(),
        fuel -> {
          Map<String, JsonValue> all =
              fuel > 0 ? dice.entries(key, () -> value.instance(fuel)) : new LinkedHashMap<>();
          all.keySet().removeAll(members.names());
          all.putAll(members.instance(fuel));
          return Json.of(all);
        });
  }

  private String unionKeyword() {
    return dice.oneIn(3) ? "oneOf" : "anyOf";
  }

  /** With no fuel left it takes the last branch, which must end a recursion. */
  private Shape union(String keyword, List<Shape> branches) {
    return new Shape(
        object(keyword, branches.stream().map(Shape::schema).toList()),
        fuel ->
            (fuel > 0 ? dice.pick(branches) : branches.get(branches.size() - 1)).instance(fuel));
  }

  /** Branches with the same names, which reshaping can make look alike. */
  private Shape overlapping(int depth) {
    List<String> names = dice.several(1, 2, dice::name);
    return union(unionKeyword(), dice.several(2, 3, () -> members(depth, names).closed()));
  }

  private Shape tagged(int depth) {
    List<JsonValue> tags = dice.several(2, 4, () -> dice.oneIn(4) ? dice.value(0) : dice.text());
    return union(
        "oneOf",
        tags.stream()
            .distinct()
            .map(tag -> members(depth, 0).required("kind", Leaves.constant(tag)).closed())
            .toList());
  }

  private Shape inherited(int depth) {
    Members base = members(depth, 1);
    Members own =
        members(
            depth,
            dice.several(1, 2, dice::name).stream()
                .filter(name -> !base.names().contains(name))
                .toList());
    base.optional("rank", leaves.listed(List.of(Json.of(1), Json.of(2))));
    own.optional("rank", Leaves.constant(Json.of(2)).as(object("minimum", 2)));
    JsonObject parent = define(base.silent()).schema();
    JsonObject schema =
        dice.oneIn(2)
            ? object("allOf", List.of(parent, own.silent().schema()))
            : Json.with(own.silent().schema(), "$ref", parent.getString("$ref"));
    Shape merged =
        new Shape(
            schema,
            fuel -> {
              Map<String, JsonValue> all = base.instance(fuel);
              all.remove("rank");
              all.putAll(own.instance(fuel));
              return Json.of(all);
            });
    return dice.oneIn(3) ? merged : merged.with("unevaluatedProperties", false);
  }

  private Shape conditional(int depth) {
    Shape detail = any(depth - 1);
    Shape other = any(0);
    Shape on = Leaves.constant(Json.of("on"));
    Shape mode = leaves.listed(List.of(Json.of("on"), Json.of("off")));
    Members then = new Members(dice).required("detail", detail);
    Members otherwise = new Members(dice).optional(dice.oneIn(2) ? "detail" : "reason", other);
    JsonObject thenSchema = then.silent().schema();
    JsonObject elseSchema = otherwise.silent().schema();
    Shape base =
        union(
                "anyOf",
                List.of(
                    then.required("mode", on).silent(),
                    otherwise.required("mode", Leaves.constant(Json.of("off"))).silent()))
            .as(new Members(dice).required("mode", mode).silent().schema());
    Shape shape =
        base.with("if", object("properties", object("mode", on.schema())))
            .with("then", thenSchema, "else", elseSchema);
    return dice.oneIn(3) ? shape : shape.with("unevaluatedProperties", false);
  }

  private Shape dependent(int depth) {
    Shape shape = members(depth, 0).optional("card", any(0)).optional("code", any(0)).closed();
    return dice.oneIn(2)
        ? shape.with("dependentRequired", object("card", List.of("code")))
        : shape.with("dependentSchemas", object("card", object("required", List.of("code"))));
  }

  private Shape recursive(int depth) {
    String name = "Node" + named++;
    Shape self = reference(name);
    Shape inner = dice.oneIn(3) ? define(new Members(dice).optional("back", self).closed()) : self;
    Members members = members(depth, 0);
    definitions.put(
        name,
        switch (dice.below(5)) {
          case 0 -> members.optional("next", inner).closed();
          case 1 -> members.required("next", union("anyOf", List.of(inner, NULL))).closed();
          case 2 -> members.required("children", list(inner)).optional("spare", self).closed();
          case 3 ->
              entries(members, dice::name, inner).with("additionalProperties", inner.schema());
          default -> union("anyOf", List.of(list(inner), any(0)));
        });
    finished.add(self);
    return self;
  }

  /** Later parts of the schema may use the definition again. */
  private Shape define(Shape shape) {
    String name = dice.pick(List.of("Part", "Page«Item»", "a.b")) + named++;
    definitions.put(name, shape);
    Shape reference = reference(name);
    finished.add(reference);
    return reference;
  }

  private Shape reference(String name) {
    return new Shape(
        object("$ref", "#/$defs/" + URLEncoder.encode(name, UTF_8)),
        fuel -> requireNonNull(definitions.get(name)).instance(fuel - 1));
  }
}

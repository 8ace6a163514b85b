package dev.tenon.testkit;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The named members of a generated object. */
final class Members {
  private final Dice dice;
  private final Map<String, Shape> shapes = new LinkedHashMap<>();
  private final Set<String> required = new LinkedHashSet<>();

  Members(Dice dice) {
    this.dice = dice;
  }

  Members required(String name, Shape shape) {
    required.add(name);
    return optional(name, shape);
  }

  Members optional(String name, Shape shape) {
    shapes.put(name, shape);
    return this;
  }

  Set<String> names() {
    return shapes.keySet();
  }

  /** An object that says nothing of other members. */
  Shape silent() {
    Map<String, JsonObject> properties = new LinkedHashMap<>();
    shapes.forEach((name, shape) -> properties.put(name, shape.schema()));
    return new Shape(
        Json.object("type", "object", "properties", properties, "required", required),
        fuel -> Json.of(instance(fuel)));
  }

  Shape closed() {
    return silent().with("additionalProperties", false);
  }

  /** With no fuel left it holds only what it must, which ends a recursion. */
  Map<String, JsonValue> instance(int fuel) {
    Map<String, JsonValue> members = new LinkedHashMap<>();
    shapes.forEach(
        (name, shape) -> {
          if (required.contains(name) || (fuel > 0 && !dice.oneIn(3))) {
            members.put(name, shape.instance(fuel));
          }
        });
    return members;
  }
}

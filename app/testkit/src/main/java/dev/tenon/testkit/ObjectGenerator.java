package dev.tenon.testkit;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The named members of a generated object. */
final class ObjectGenerator {
  private final RandomChoices choices;
  private final Map<String, GeneratedSchema> shapes = new LinkedHashMap<>();
  private final Set<String> required = new LinkedHashSet<>();

  ObjectGenerator(RandomChoices choices) {
    this.choices = choices;
  }

  ObjectGenerator required(String name, GeneratedSchema shape) {
    required.add(name);
    return optional(name, shape);
  }

  ObjectGenerator optional(String name, GeneratedSchema shape) {
    shapes.put(name, shape);
    return this;
  }

  Set<String> names() {
    return shapes.keySet();
  }

  /** An object that says nothing of other members. */
  GeneratedSchema silent() {
    Map<String, JsonObject> properties = new LinkedHashMap<>();
    shapes.forEach((name, shape) -> properties.put(name, shape.schema()));
    return new GeneratedSchema(
        Json.object("type", "object", "properties", properties, "required", required),
        referencesLeft -> Json.of(instance(referencesLeft)));
  }

  GeneratedSchema closed() {
    return silent().with("additionalProperties", false);
  }

  /**
   * When no more references may be followed, the instance has only its required properties. That
   * ends a recursion.
   */
  Map<String, JsonValue> instance(int referencesLeft) {
    Map<String, JsonValue> members = new LinkedHashMap<>();
    shapes.forEach(
        (name, shape) -> {
          if (required.contains(name) || (referencesLeft > 0 && !choices.oneIn(3))) {
            members.put(name, shape.instance(referencesLeft));
          }
        });
    return members;
  }
}

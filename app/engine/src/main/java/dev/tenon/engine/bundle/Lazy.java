package dev.tenon.engine.bundle;

import dev.tenon.engine.json.Trees;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Map;

/** JSON that can be built only when every schema has its place, since it may hold references. */
@FunctionalInterface
interface Lazy {
  JsonValue build();

  static Lazy of(JsonValue value) {
    return () -> value;
  }

  static Lazy array(List<Lazy> items) {
    return () -> Trees.array(items.stream().map(Lazy::build).toList());
  }

  /** An object of the members that the map has by then. */
  static Lazy object(Map<String, Lazy> members) {
    return () -> {
      JsonObjectBuilder object = Trees.object();
      members.forEach((name, member) -> object.add(name, member.build()));
      return object.build();
    };
  }
}

package dev.tenon.types;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Pointers;
import jakarta.json.JsonValue;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Optionals, arrays, collections and maps, given the mapping of what they hold. */
final class ContainerMappings {
  private ContainerMappings() {}

  static Mapping optional(Mapping content) {
    return new Mapping(
        content.schema(),
        (value, pointer, checks) -> Optional.ofNullable(content.bind(value, pointer, checks)));
  }

  static Mapping list(Mapping item) {
    return items(item, list -> list);
  }

  static Mapping set(Mapping item) {
    return items(item, LinkedHashSet::new).with("uniqueItems", true);
  }

  static Mapping array(Mapping item, Class<?> itemType) {
    return items(
        item,
        list -> {
          Object array = Array.newInstance(itemType, list.size());
          for (int i = 0; i < list.size(); i++) {
            Array.set(array, i, list.get(i));
          }
          return array;
        });
  }

  private static Mapping items(Mapping item, Function<List<@Nullable Object>, Object> collect) {
    return new Mapping(
        () -> Mapping.keywords("type", "array", "items", item.schema().get()),
        (value, pointer, checks) -> {
          List<@Nullable Object> list = new ArrayList<>();
          for (JsonValue each : value.asJsonArray()) {
            list.add(item.bind(each, pointer + "/" + list.size(), checks));
          }
          return collect.apply(list);
        });
  }

  static Mapping map(Mapping item) {
    return new Mapping(
        () -> Mapping.keywords("type", "object", "additionalProperties", item.schema().get()),
        // A key is data, so it stays out of the pointer.
        entries(item, key -> key, key -> "*"));
  }

  /** A closed object with an optional member for each constant. */
  static Mapping enumMap(Map<String, Object> constants, Supplier<Mapping> item) {
    Map<String, Mapping> members = new LinkedHashMap<>();
    constants.keySet().forEach(name -> members.put(name, item.get()));
    return new Mapping(
        () -> ObjectMappings.schema(members, List.of()),
        entries(
            members.values().iterator().next(),
            key -> requireNonNull(constants.get(key)),
            key -> key));
  }

  private static Mapping.Binder entries(
      Mapping item, Function<String, Object> keys, Function<String, String> steps) {
    return (value, pointer, checks) -> {
      Map<Object, @Nullable Object> map = new LinkedHashMap<>();
      value
          .asJsonObject()
          .forEach(
              (key, each) ->
                  map.put(
                      keys.apply(key),
                      item.bind(each, Pointers.child(pointer, steps.apply(key)), checks)));
      return map;
    };
  }
}

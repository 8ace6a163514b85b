package dev.tenon.engine.verdict.hostfilled;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Code;
import dev.tenon.api.Pointers;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Location;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SchemaGraph;
import dev.tenon.engine.model.schema.SchemaSource;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes the host's members out of a schema's text. What depends on them can no longer be decided by
 * a vendor, and goes too; the whole contract still judges the answer.
 */
final class HostMemberRemover {
  private static final Set<String> NAMING =
      Set.of("properties", "required", "dependentRequired", "dependentSchemas", "dependencies");

  private final SchemaGraph graph;
  private final List<List<String>> paths;
  private final Budget budget;

  private final Map<Schema, Edit> edits = new LinkedHashMap<>();

  /** The schemas of the values beside the way to the host's members. */
  private final Deque<Schema> beside = new ArrayDeque<>();

  private final Set<@Nullable Schema> removed = new LinkedHashSet<>();
  private final Set<List<String>> declared = new HashSet<>();
  private final Map<List<String>, Map<Schema, Boolean>> visited = new HashMap<>();

  HostMemberRemover(SchemaGraph graph, List<List<String>> paths, Budget budget) {
    this.graph = graph;
    this.paths = paths;
    this.budget = budget;
  }

  SchemaSource applyTo(SchemaSource source) {
    visit(graph.root(), List.of());
    for (int index = 0; index < paths.size(); index++) {
      if (!declared.contains(paths.get(index))) {
        throw new TenonException(
            Code.INVALID_CONTRACT,
            "the schema declares no such member; the pointer must lead through \"properties\" alone",
            "/hostFilled/" + index);
      }
    }
    refuseShared(source);
    JsonValue documents =
        Trees.object().add("schema", source.schema()).add("resources", source.resources()).build();
    // The innermost first, since an outer edit may rename or drop the way to it.
    List<Schema> inward = new ArrayList<>(edits.keySet());
    inward.sort(Comparator.comparingInt(schema -> -tokens(schema).size()));
    for (Schema schema : inward) {

      documents =
          Pointers.follow(documents, tokens(schema)) instanceof JsonObject object
              ? EditedCopies.with(documents, tokens(schema), editOf(schema).applyTo(object))
              : documents;
    }
    JsonObject edited = documents.asJsonObject();
    return source.with(requireNonNull(edited.get("schema")), edited.getJsonObject("resources"));
  }

  /**
   * Plans the edits of a schema that applies to the object at this path, and says if it has any.
   */
  private boolean visit(Schema schema, List<String> here) {
    Map<Schema, Boolean> known = visited.computeIfAbsent(here, path -> new HashMap<>());
    Boolean depends = known.get(schema);
    if (depends == null) {
      budget.spend(100L + paths.size());
      depends = visitMembers(schema, here);
      depends |= visitLogic(schema, here);
      known.put(schema, depends);
      if (depends) {
        // Whole values would show the members.
        drop(schema, "default", "examples", "const", "enum");
      }
    }
    return depends;
  }

  private boolean visitMembers(Schema schema, List<String> here) {
    Keywords.ObjectRules rules = schema.keywords().objects();
    List<Schema> others = schema.keywords().below();
    boolean depends = false;
    Set<String> names = rules.named();
    schema.keywords().logic().dependents().forEach(dependent -> names.add(dependent.trigger()));
    for (String name : names) {
      List<String> path = below(here, name);
      Schema member = rules.properties().get(name);
      if (paths.contains(path)) {
        declared.add(path);
        editOf(schema).members.add(name);
        removed.add(member);
        others.remove(member);
        depends = true;
      } else if (member != null
          && paths.stream()
              .anyMatch(
                  each -> each.size() > path.size() && each.subList(0, path.size()).equals(path))) {
        others.remove(member);
        depends |= visit(member, path);
        showParent(schema, name, member, path);
      }
    }
    beside.addAll(others);
    if (rules.size().min() > 0
        && paths.stream().anyMatch(each -> each.subList(0, each.size() - 1).equals(here))) {
      drop(schema, "minProperties");
      depends = true;
    }
    return depends;
  }

  /** The host's value will need this object, so the model must give it, be it empty. */
  private void showParent(Schema holder, String name, Schema parent, List<String> path) {
    if (!holder.keywords().objects().required().contains(name)) {
      editOf(holder)
          .added
          .merge("required", Trees.strings(List.of(name)), HostMemberRemover::concat);
    }
    List<Keywords.ObjectRules> rules =
        parent.inPlaceClosure().stream().map(each -> each.keywords().objects()).toList();
    if (rules.stream()
        .allMatch(
            each ->
                each.patterns().isEmpty()
                    && each.additional() == null
                    && each.named().stream()
                        .allMatch(member -> paths.contains(below(path, member))))) {
      editOf(parent).added.put("maxProperties", Trees.JSON.createValue(0));
    }
  }

  private static JsonValue concat(JsonValue first, JsonValue second) {
    return first instanceof JsonArray a && second instanceof JsonArray b
        ? Trees.array(Stream.concat(a.stream(), b.stream()).toList())
        : second;
  }

  private boolean visitLogic(Schema schema, List<String> here) {
    Set<Schema> depending = new HashSet<>();
    for (Schema each : schema.keywords().inPlace()) {
      if (visit(each, here)) {
        depending.add(each);
      }
    }
    Keywords.Logic logic = schema.keywords().logic();
    if (depending.contains(logic.not())) {
      drop(schema, "not");
    }
    if (depending.contains(logic.condition())) {
      drop(schema, "if", "then", "else");
    }
    if (!Collections.disjoint(depending, logic.oneOf())) {
      drop(schema, "oneOf");
    }
    return !depending.isEmpty();
  }

  private void drop(Schema schema, String... keywords) {
    for (String keyword : keywords) {
      if (schema.annotation(keyword) != null) {
        editOf(schema).keywords.add(keyword);
      }
    }
  }

  private Edit editOf(Schema schema) {
    return edits.computeIfAbsent(
        schema, key -> new Edit(new HashSet<>(), new HashSet<>(), new LinkedHashMap<>()));
  }

  /** An edit is made in the author's text, so it must not reach any other value. */
  private void refuseShared(SchemaSource source) {
    Set<Schema> elsewhere = new HashSet<>();
    for (Schema schema = beside.poll(); schema != null; schema = beside.poll()) {
      if (elsewhere.add(schema)) {
        beside.addAll(schema.keywords().inPlace());
        beside.addAll(schema.keywords().below());
      }
    }
    edits.forEach(
        (schema, edit) -> {
          boolean uneven =
              visited.entrySet().stream()
                  .anyMatch(
                      place ->
                          place.getValue().containsKey(schema)
                              && !edit.members.stream()
                                  .allMatch(name -> paths.contains(below(place.getKey(), name))));
          if (uneven || elsewhere.contains(schema)) {
            throw source.refuse(
                Code.INVALID_CONTRACT,
                schema.location(),
                "this schema holds a host-filled member, but also describes values in which that member is not; give each its own copy");
          }
        });
    for (Schema member : removed) {
      if (member != null && elsewhere.contains(member)) {
        throw source.refuse(
            Code.INVALID_CONTRACT,
            member.location(),
            "another value refers to this host-filled member's schema; move that to \"$defs\"");
      }
    }
  }

  private static List<String> below(List<String> path, String name) {
    return Stream.concat(path.stream(), Stream.of(name)).toList();
  }

  /** The way to a schema within an object of the contract's schema and resources. */
  private static List<String> tokens(Schema schema) {
    Location at = schema.location();
    List<String> document =
        at.document().isEmpty() ? List.of("schema") : List.of("resources", at.document());
    return Stream.concat(document.stream(), Pointers.parse(at.pointer()).orElseThrow().stream())
        .toList();
  }

  /** The members and the keywords that one schema loses, and what it gains. */
  private record Edit(Set<String> members, Set<String> keywords, Map<String, JsonValue> added) {
    JsonObject applyTo(JsonObject schema) {
      Map<String, JsonValue> kept = new LinkedHashMap<>();
      schema.forEach(
          (keyword, value) -> {
            if (!keywords.contains(keyword)) {
              kept.put(
                  keyword,
                  NAMING.contains(keyword) ? without(value, !keyword.equals("properties")) : value);
            }
          });
      // Without the member, either consequence may apply, and more than one branch may hold.
      if (keywords.contains("if")) {
        either(
            kept,
            Trees.array(
                Stream.of("then", "else")
                    .map(each -> schema.getOrDefault(each, JsonValue.EMPTY_JSON_OBJECT))
                    .toList()));
      }
      if (keywords.contains("oneOf")) {
        either(kept, schema.getJsonArray("oneOf"));
      }
      added.forEach((keyword, value) -> kept.merge(keyword, value, HostMemberRemover::concat));
      // Draft 4 takes no empty list here.
      kept.remove("required", JsonValue.EMPTY_JSON_ARRAY);
      return Trees.object(kept);
    }

    private static void either(Map<String, JsonValue> schema, JsonArray branches) {
      if (schema.putIfAbsent("anyOf", branches) != null) {
        schema.merge(
            "allOf",
            Trees.array().add(Trees.object().add("anyOf", branches)).build(),
            HostMemberRemover::concat);
      }
    }

    /** A list of names, or an object by names whose values may be such lists, less the members. */
    private JsonValue without(JsonValue value, boolean holdsLists) {
      if (value instanceof JsonArray names) {
        return Trees.array(
            names.stream()
                .filter(
                    name ->
                        !(name instanceof JsonString text && members.contains(text.getString())))
                .toList());
      }
      if (!(value instanceof JsonObject byName)) {
        return value;
      }
      Map<String, JsonValue> kept = new LinkedHashMap<>(byName);
      kept.keySet().removeAll(members);
      if (holdsLists) {
        kept.replaceAll((name, each) -> each instanceof JsonArray ? without(each, false) : each);
        kept.values().removeIf(JsonValue.EMPTY_JSON_ARRAY::equals);
      }
      return Trees.object(kept);
    }
  }
}

package dev.tenon.engine.analysis.diff.proof;

import static java.util.Objects.requireNonNull;

import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.pattern.EcmaPattern;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SchemaGraph;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sorts subschemas into classes that say the same, whatever their wording, order, dialect and
 * references. Classes start from each schema's own keywords and split until their subschemas agree,
 * so recursion needs no special care.
 */
public final class EquivalentSchemas {
  private final Map<Schema, Schema> targets = new HashMap<>();
  private final Map<Schema, Integer> classes = new HashMap<>();
  private final List<Integer> sizes = new ArrayList<>();
  private final Budget budget;

  public EquivalentSchemas(List<SchemaGraph> graphs, Budget budget) {
    this.budget = budget;
    Set<Schema> all = new LinkedHashSet<>();
    for (SchemaGraph graph : graphs) {
      for (Schema schema : graph.schemas()) {
        Schema target =
            schema.keywords().onlyRefers() ? target(schema.keywords().inPlace().get(0)) : schema;
        targets.put(schema, target);
        all.add(target);
      }
    }
    Map<List<Object>, Integer> byOwnKeywords = new HashMap<>();
    Map<Schema, List<Schema>> parents = new HashMap<>();
    for (Schema schema : all) {
      join(schema, byOwnKeywords.computeIfAbsent(own(schema.keywords()), key -> newClass()));
      Stream.concat(schema.keywords().inPlace().stream(), schema.keywords().below().stream())
          .forEach(
              child ->
                  parents.computeIfAbsent(target(child), key -> new ArrayList<>()).add(schema));
    }
    for (Set<Schema> unsettled = all; !unsettled.isEmpty(); ) {
      List<Schema> moved = split(unsettled);
      unsettled = new LinkedHashSet<>();
      for (Schema schema : moved) {
        List<Schema> above = parents.getOrDefault(schema, List.of());
        budget.spend(above.size());
        unsettled.addAll(above);
      }
    }
  }

  /** A number that two schemas share only if they accept and evaluate the same. */
  public int of(@Nullable Schema schema) {
    if (schema == null) {
      return -1;
    }
    Integer own = classes.get(schema);
    return own != null ? own : requireNonNull(classes.get(target(schema)));
  }

  /** The classes of schemas whose order does not count. */
  List<Integer> of(List<Schema> schemas) {
    return schemas.stream().map(this::of).sorted().toList();
  }

  /** What a schema that only refers to another stands for. */
  public Schema target(Schema schema) {
    return requireNonNull(targets.get(schema));
  }

  /** Returns the schemas that had to leave their class. */
  private List<Schema> split(Set<Schema> unsettled) {
    Map<Integer, Map<List<Object>, List<Schema>>> groups = new LinkedHashMap<>();
    for (Schema schema : unsettled) {
      if (sizes.get(of(schema)) > 1) {
        groups
            .computeIfAbsent(of(schema), key -> new LinkedHashMap<>())
            .computeIfAbsent(subschemas(schema.keywords()), key -> new ArrayList<>())
            .add(schema);
      }
    }
    List<Schema> moved = new ArrayList<>();
    groups.forEach(
        (former, bySubschemas) -> {
          List<List<Schema>> parts = new ArrayList<>(bySubschemas.values());
          if (parts.stream().mapToInt(List::size).sum() == sizes.get(former)) {
            parts.sort(Comparator.comparingInt(List::size));
            parts.remove(parts.size() - 1);
          }
          for (List<Schema> part : parts) {
            int fresh = newClass();
            sizes.set(former, sizes.get(former) - part.size());
            part.forEach(schema -> join(schema, fresh));
            moved.addAll(part);
          }
        });
    return moved;
  }

  private int newClass() {
    sizes.add(0);
    return sizes.size() - 1;
  }

  private void join(Schema schema, int number) {
    classes.put(schema, number);
    sizes.set(number, sizes.get(number) + 1);
  }

  private static List<Object> own(Keywords keywords) {
    Keywords.StringRules strings = keywords.strings();
    Keywords.ArrayRules arrays = keywords.arrays();
    Keywords.ObjectRules objects = keywords.objects();
    return List.of(
        keywords.types(),
        Optional.ofNullable(keywords.constant()).map(Trees::key),
        Optional.ofNullable(keywords.choices())
            .map(values -> values.stream().map(Trees::key).collect(Collectors.toSet())),
        keywords.numbers().bounds().stream()
            .map(bound -> bound.keyword() + bound.value().stripTrailingZeros())
            .toList(),
        Optional.ofNullable(keywords.numbers().multipleOf()).map(BigDecimal::stripTrailingZeros),
        strings.length(),
        Optional.ofNullable(strings.pattern()).map(EcmaPattern::source),
        Optional.ofNullable(strings.asserted()),
        arrays.size(),
        arrays.unique(),
        Optional.ofNullable(arrays.contains()).map(each -> List.of(each.count(), each.evaluates())),
        objects.size(),
        objects.properties().keySet(),
        new HashSet<>(objects.required()),
        objects.dependents().stream()
            .map(each -> List.of(each.trigger(), new HashSet<>(each.names())))
            .collect(Collectors.toSet()));
  }

  private List<Object> subschemas(Keywords keywords) {
    budget.spend(20L + 2L * (keywords.below().size() + keywords.inPlace().size()));
    Keywords.ArrayRules arrays = keywords.arrays();
    Keywords.ObjectRules objects = keywords.objects();
    Keywords.Logic logic = keywords.logic();
    Keywords.Contains contains = arrays.contains();
    Set<List<Object>> keyed = new HashSet<>();
    objects.properties().forEach((name, schema) -> keyed.add(List.of("name", name, of(schema))));
    objects
        .patterns()
        .forEach(each -> keyed.add(List.of("pattern", each.pattern().source(), of(each.schema()))));
    logic.dependents().forEach(each -> keyed.add(List.of("if", each.trigger(), of(each.schema()))));
    return List.of(
        keyed,
        arrays.prefix().stream().map(this::of).toList(),
        of(arrays.rest()),
        of(arrays.unevaluated()),
        of(contains == null ? null : contains.schema()),
        of(objects.additional()),
        of(objects.unevaluated()),
        of(objects.names()),
        of(logic.conjuncts()),
        of(logic.anyOf()),
        of(logic.oneOf()),
        of(logic.not()),
        of(logic.condition()),
        of(logic.then()),
        of(logic.otherwise()));
  }
}

package dev.tenon.engine.analysis.cases;

import static dev.tenon.api.Case.Kind.ABOVE_GREATEST;
import static dev.tenon.api.Case.Kind.REPEATED_ITEM;
import static dev.tenon.api.Case.Kind.WRONG_CONTENTS;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.generate.ContainerValues;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonValue;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The cases of an array, and the way on to its items. */
final class ArrayCases extends ContainerCases {
  private static final int MAX_REPEATS = 10_001;

  ArrayCases(CaseGenerator walk, CaseLocation here, Term focus) {
    super(walk, here, focus, Kind.ARRAY);
  }

  @Override
  void parts(JsonValue plain) {
    for (String index : new ContainerValues(walk.generator, focus, Kind.ARRAY).parts()) {
      walk.next(
          () ->
              having(List.of(index))
                  .ifPresentOrElse(host -> descend(index, host), () -> surplus(index)));
    }
    if (focus.arrayRules().anyMatch(Keywords.ArrayRules::unique)) {
      long count = Math.max(2, container.size().min());
      Stream.concat(container.ofSize(count), container.ofSize(count - 1))
          .findFirst()
          .map(JsonValue::asJsonArray)
          .map(items -> Trees.JSON.createArrayBuilder(items).add(0, items.get(0)).build())
          .map(items -> Trees.array(items.subList(0, (int) count)))
          .ifPresent(items -> collector.either(REPEATED_ITEM, here, here.pointer(), items));
    }
    focus
        .arrayRules()
        .map(Keywords.ArrayRules::contains)
        .filter(Objects::nonNull)
        .forEach(this::contents);
  }

  /** An item past the end of a closed tuple. */
  private void surplus(String index) {
    collector.invalid(
        ABOVE_GREATEST,
        here,
        container
            .ofSize(Integer.parseInt(index))
            .map(items -> Trees.JSON.createArrayBuilder(items.asJsonArray()).add(FILLER).build()));
  }

  private void contents(Keywords.Contains contains) {
    Term item = container.term("0");
    long least = container.size().min();
    SizeRange count = contains.count();
    Stream<JsonValue> none = repeated(item.and(Term.not(contains.schema())), Math.max(1, least));
    collector.invalid(
        WRONG_CONTENTS, here, Stream.concat(none, Stream.of(JsonValue.EMPTY_JSON_ARRAY)));
    if (count.isBounded()) {
      collector.invalid(
          WRONG_CONTENTS,
          here,
          repeated(item.and(Term.of(contains.schema())), Math.max(least, count.max() + 1)));
    }
  }

  private Stream<JsonValue> repeated(Term item, long count) {
    return walk.generator.example(item).filter(value -> count <= MAX_REPEATS).stream()
        .map(value -> Trees.array(Collections.nCopies((int) count, value)));
  }
}

package dev.tenon.engine.analysis.cases;

import static dev.tenon.api.Case.Kind.ABOVE_GREATEST;
import static dev.tenon.api.Case.Kind.BELOW_LEAST;
import static dev.tenon.api.Case.Kind.GREATEST;
import static dev.tenon.api.Case.Kind.LEAST;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.generate.ContainerValues;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;

/** What the cases of objects and of arrays have in common: those of their size. */
abstract sealed class ContainerCases permits ArrayCases, ObjectCases {
  static final JsonValue FILLER = Trees.string("text");

  final CaseGenerator walk;
  final CaseCollector collector;
  final CaseLocation here;
  final Term focus;
  private final Kind kind;
  final ContainerValues container;

  ContainerCases(CaseGenerator walk, CaseLocation here, Term focus, Kind kind) {
    this.walk = walk;
    this.collector = walk.collector;
    this.here = here;
    this.focus = focus;
    this.kind = kind;
    this.container = new ContainerValues(walk.generator, here.term(), kind);
  }

  /** Gathers the cases of the members or items, given the plainest valid value. */
  abstract void parts(JsonValue plain);

  void gather() {
    having(List.of())
        .ifPresent(
            plain -> {
              parts(plain);
              sizes();
            });
  }

  Optional<JsonValue> having(List<String> parts) {
    return collector.fitting(
        here,
        wanted ->
            container.having(kind == Kind.OBJECT ? here.keeping(parts).kept() : parts, wanted));
  }

  private void sizes() {
    SizeRange size = container.size();
    if (kind == Kind.ARRAY || size.min() > 0) {
      collector.valid(LEAST, here, container.ofSize(size.min()));
    }
    if (size.min() > 0) {
      collector.invalid(BELOW_LEAST, here, container.ofSize(size.min() - 1));
    }
    if (size.isBounded()) {
      collector.valid(GREATEST, here, container.ofSize(size.max()));
      collector.invalid(ABOVE_GREATEST, here, container.ofSize(size.max() + 1));
    }
  }

  void descend(String part, JsonValue host) {
    walk.visit(here.child(part, container.term(part), host));
  }
}

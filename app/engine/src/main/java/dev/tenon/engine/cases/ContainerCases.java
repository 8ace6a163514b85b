package dev.tenon.engine.cases;

import static dev.tenon.api.Case.Kind.ABOVE_GREATEST;
import static dev.tenon.api.Case.Kind.BELOW_LEAST;
import static dev.tenon.api.Case.Kind.GREATEST;
import static dev.tenon.api.Case.Kind.LEAST;

import dev.tenon.engine.generate.Container;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Size;
import dev.tenon.engine.shape.Term;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;

/** What the cases of objects and of arrays have in common: those of their size. */
abstract sealed class ContainerCases permits ArrayCases, ObjectCases {
  static final JsonValue FILLER = Trees.string("text");

  final Survey survey;
  final Ledger ledger;
  final Spot spot;
  final Term focus;
  private final Kind kind;
  final Container container;

  ContainerCases(Survey survey, Spot spot, Term focus, Kind kind) {
    this.survey = survey;
    this.ledger = survey.ledger;
    this.spot = spot;
    this.focus = focus;
    this.kind = kind;
    this.container = new Container(survey.generator, spot.term(), kind);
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
    return ledger.fitting(
        spot,
        wanted ->
            container.having(kind == Kind.OBJECT ? spot.keeping(parts).kept() : parts, wanted));
  }

  private void sizes() {
    Size size = container.size();
    if (kind == Kind.ARRAY || size.min() > 0) {
      ledger.valid(LEAST, spot, container.ofSize(size.min()));
    }
    if (size.min() > 0) {
      ledger.invalid(BELOW_LEAST, spot, container.ofSize(size.min() - 1));
    }
    if (size.isBounded()) {
      ledger.valid(GREATEST, spot, container.ofSize(size.max()));
      ledger.invalid(ABOVE_GREATEST, spot, container.ofSize(size.max() + 1));
    }
  }

  void descend(String part, JsonValue host) {
    survey.visit(spot.child(part, container.term(part), host));
  }
}

package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Cursor;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Schema;
import jakarta.json.JsonValue;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A compiled subschema: for each kind of value, only the checks that concern that kind. */
final class CheckNode {
  final Schema schema;
  private final Check[][] checks = new Check[Kind.values().length][];

  // The commonest checks, where they stand alone. Waiting for memory is most of a first visit.
  private @Nullable MembersCheck members;
  private @Nullable ItemsCheck items;
  private @Nullable Check text;

  /** One bit for each kind of scalar that needs no check at all, the commonest case by far. */
  private int unchecked;

  /** Kept for {@link DeclaredKeys}, once an error has needed it. */
  volatile @Nullable Set<String> names;

  CheckNode(Schema schema) {
    this.schema = schema;
  }

  void define(Kind kind, Collection<Check> applying) {
    checks[kind.index()] = applying.toArray(Check[]::new);
    Check only = applying.size() == 1 ? checks[kind.index()][0] : null;
    switch (kind) {
      case OBJECT -> members = only instanceof MembersCheck check ? check : null;
      case ARRAY -> items = only instanceof ItemsCheck check ? check : null;
      case STRING -> text = only;
      default -> {}
    }
    if (applying.isEmpty() && !kind.isContainer()) {
      unchecked |= 1 << kind.index();
    }
    if (kind == Kind.NUMBER
        && applying.stream().allMatch(NumberChecks.IntegerCheck.class::isInstance)) {
      unchecked |= Cursor.INTEGER_BIT;
    }
  }

  int unchecked() {
    return unchecked;
  }

  boolean passesUnchecked(Cursor value) {
    return (unchecked & value.bit()) != 0;
  }

  List<Check> checks(Kind kind) {
    return List.of(checks[kind.index()]);
  }

  /**
   * What a value of the kind must show one of: a required key for an object, and its {@link
   * LiteralCheck#keyOf key} for a scalar. Null if nothing is known.
   */
  @Nullable Collection<String> signs(Kind kind) {
    for (Check check : checks[kind.index()]) {
      if (check instanceof MembersCheck object && !object.required().isEmpty()) {
        return object.required().subList(0, 1);
      }
      if (check instanceof LiteralCheck literals && !kind.isContainer()) {
        return literals.keys();
      }
    }
    return null;
  }

  /** Whether every value of the kind fails. */
  boolean refuses(Kind kind) {
    Check[] applying = checks[kind.index()];
    return applying.length == 1 && applying[0] instanceof FailingCheck;
  }

  boolean test(Cursor value, Evaluation run, @Nullable BitSet evaluated) {
    if (passesUnchecked(value)) {
      return true;
    }
    Kind kind = value.kind();
    if (kind == Kind.OBJECT && members != null) {
      return members.test(value, run, evaluated);
    }
    if (kind == Kind.ARRAY && items != null) {
      return items.test(value, run, evaluated);
    }
    if (kind == Kind.STRING && text != null) {
      run.budget.spend(1);
      return text.test(value, run, evaluated);
    }
    return testAll(checks[kind.index()], value, run, evaluated);
  }

  static boolean testAll(Check[] checks, Cursor value, Evaluation run, @Nullable BitSet evaluated) {
    run.budget.spend(checks.length);
    if (checks.length == 1) {
      return checks[0].test(value, run, evaluated);
    }
    if (checks.length == 0) {
      value.skip();
      return true;
    }
    JsonValue held = Evaluation.hold(value);
    boolean valid = true;
    for (int index = 0; index < checks.length && run.goesOn(valid); index++) {
      valid &= checks[index].test(run.look(value, held), run, evaluated);
    }
    return valid;
  }
}

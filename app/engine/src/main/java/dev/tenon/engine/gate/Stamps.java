package dev.tenon.engine.gate;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.engine.admit.LoadedSchema;
import dev.tenon.engine.generate.Generator;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.shape.Descent;
import dev.tenon.engine.shape.Term;
import java.util.List;

/** Checks that data can state its version: Tenon reads and writes only the version's number. */
final class Stamps {
  static final List<String> PATH = List.of(VERSION_MEMBER);

  private Stamps() {}

  static boolean rejectsOwnNumber(Gate.Candidate candidate, Budget budget) {
    if (!candidate.version().declaresSchemaVersion()) {
      return false;
    }
    LoadedSchema schema = candidate.subject().input();
    Generator judge = new Generator(List.of(schema), budget);
    Term stamp =
        Descent.toMember(VERSION_MEMBER, true, judge.typing(), budget).from(Term.of(schema.root()));
    return !judge.accepts(stamp, Trees.JSON.createValue(candidate.subject().contract().version()));
  }
}

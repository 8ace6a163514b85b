package dev.tenon.engine.versions.gate;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.shape.ChildTerms;
import dev.tenon.engine.model.shape.Term;
import java.util.List;

/** Checks that data can state its version: Tenon reads and writes only the version's number. */
final class VersionMemberCheck {
  static final List<String> PATH = List.of(VERSION_MEMBER);

  private VersionMemberCheck() {}

  static boolean rejectsOwnNumber(Gate.Candidate candidate, Budget budget) {
    if (!candidate.version().declaresSchemaVersion()) {
      return false;
    }
    LoadedSchema schema = candidate.loaded().input();
    Generator judge = new Generator(List.of(schema), budget);
    Term stamp =
        ChildTerms.toMember(VERSION_MEMBER, true, judge.typing(), budget)
            .from(Term.of(schema.root()));
    return !judge.accepts(stamp, Trees.JSON.createValue(candidate.loaded().contract().version()));
  }
}

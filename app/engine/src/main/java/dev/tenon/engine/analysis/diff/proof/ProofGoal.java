package dev.tenon.engine.analysis.diff.proof;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.engine.model.shape.Term;
import org.jspecify.annotations.Nullable;

/**
 * Values that are to be shown not to exist.
 *
 * @param scope if not null, only values whose members are all declared there count
 * @param stamp if not null, the root's {@code schema_version} is left out of account
 */
record ProofGoal(Term term, @Nullable SourceSchemas scope, @Nullable VersionRewrite stamp) {
  ProofGoal(Term term) {
    this(term, null, null);
  }

  boolean overlooks(String member) {
    return stamp != null && member.equals(VERSION_MEMBER);
  }
}

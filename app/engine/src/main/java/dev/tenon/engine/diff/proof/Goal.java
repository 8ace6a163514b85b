package dev.tenon.engine.diff.proof;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.engine.shape.Term;
import org.jspecify.annotations.Nullable;

/**
 * Values that are to be shown not to exist.
 *
 * @param scope if not null, only values whose members are all declared there count
 * @param stamp if not null, the root's {@code schema_version} is left out of account
 */
record Goal(Term term, @Nullable Scope scope, @Nullable Restamping stamp) {
  Goal(Term term) {
    this(term, null, null);
  }

  boolean overlooks(String member) {
    return stamp != null && member.equals(VERSION_MEMBER);
  }
}

package dev.tenon.engine.model.evaluate;

import dev.tenon.api.Code;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Schema;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one keyword says when it fails. That never depends on the instance, so it is worded once,
 * when first needed. Two threads may both word it, to no harm.
 */
final class ErrorTemplate {
  final String keyword;
  final Schema schema;
  private final @Nullable String missing;
  private final Supplier<String> wording;
  private @Nullable Violation worded;

  ErrorTemplate(Schema schema, String keyword, Supplier<String> wording) {
    this(schema, keyword, null, wording);
  }

  /** For an object that lacks a member. */
  ErrorTemplate(Schema schema, String keyword, @Nullable String missing, Supplier<String> wording) {
    this.schema = schema;
    this.keyword = keyword;
    this.missing = missing;
    this.wording = wording;
  }

  Violation at(String pointer, Budget budget) {
    Violation root = atRoot(budget);
    return pointer.isEmpty()
        ? root
        : new Violation(
            Code.SCHEMA_VALIDATION,
            pointer,
            keyword,
            root.schemaPointer(),
            missing,
            root.message());
  }

  Violation atRoot(Budget budget) {
    Violation known = worded;
    if (known == null) {
      // A false schema has no keyword of its own.
      String rule =
          (schema.isFalse() ? schema.location() : schema.location().child(keyword)).toString();
      known = new Violation(Code.SCHEMA_VALIDATION, "", keyword, rule, missing, wording.get());
      worded = known;
      budget.spend(known.message().length() / 8);
    }
    return known;
  }
}

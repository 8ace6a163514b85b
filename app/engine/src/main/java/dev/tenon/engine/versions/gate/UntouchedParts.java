package dev.tenon.engine.versions.gate;

import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.Term;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The members, items and branches of both versions that are proved not to need a trial. A shared
 * definition counts only if that holds wherever it is used.
 */
final class UntouchedParts {
  private final Set<Schema> proved = new HashSet<>();
  private final Set<Schema> needed = new HashSet<>();

  void add(Term term) {
    schemas(term).forEach(proved::add);
  }

  void exclude(Term term) {
    schemas(term).forEach(needed::add);
  }

  boolean contains(Term term) {
    return schemas(term).findAny().isPresent()
        && schemas(term).allMatch(schema -> proved.contains(schema) && !needed.contains(schema));
  }

  /** What a term demands and what it bars. */
  static Stream<Schema> schemas(Term term) {
    return Stream.concat(term.atoms().stream(), term.barred().stream());
  }
}

package dev.tenon.engine.versions.gate;

import dev.tenon.engine.analysis.diff.proof.DeclaredPart;
import dev.tenon.engine.base.text.Spelling;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.versions.migrate.PathOutcome;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The schemas of the new version that may apply at each path, apart from excluded branches. */
final class NewDeclarations {
  private final DeclaredPart declared;
  private final @Nullable NewDeclarations wider;
  private final List<String> start;
  private final Map<List<String>, Optional<Set<Schema>>> known = new HashMap<>();

  NewDeclarations(DeclaredPart declared) {
    this(declared, null, List.of(), declared.atRoot());
  }

  private NewDeclarations(
      DeclaredPart declared,
      @Nullable NewDeclarations wider,
      List<String> start,
      Set<Schema> schemas) {
    this.declared = declared;
    this.wider = wider;
    this.start = start;
    known.put(start, Optional.of(schemas));
  }

  /** The same, where only these schemas may apply at one path. */
  NewDeclarations narrowed(List<String> path, Set<Schema> schemas) {
    return new NewDeclarations(declared, this, path, schemas);
  }

  /** Empty if the member, or one around it, is not declared. */
  Optional<Set<Schema>> at(List<String> path) {
    if (wider != null && !PathOutcome.startsWith(path, start)) {
      return wider.at(path);
    }
    if (!known.containsKey(path)) {
      List<String> parent = path.subList(0, path.size() - 1);
      String token = path.get(parent.size());
      known.put(path, at(parent).flatMap(schemas -> child(schemas, token, parent.isEmpty())));
    }
    return known.getOrDefault(path, Optional.empty());
  }

  /** A declared name that the path's first undeclared one may be a misspelling of. */
  Optional<String> nearestTo(List<String> path) {
    List<String> parent = path.subList(0, path.size() - 1);
    Optional<Set<Schema>> around = at(parent);
    if (around.isEmpty()) {
      return nearestTo(parent);
    }
    return Spelling.nearest(
        path.get(parent.size()),
        around.get().stream()
            .flatMap(schema -> schema.keywords().objects().properties().keySet().stream())
            .toList());
  }

  private Optional<Set<Schema>> child(Set<Schema> schemas, String token, boolean root) {
    if (token.equals(PathOutcome.EVERY)) {
      return Optional.of(declared.inEvery(schemas));
    }
    return declared.declares(schemas, token, root)
        ? Optional.of(declared.in(schemas, token))
        : Optional.empty();
  }
}

package dev.tenon.engine.versions.gate;

import dev.tenon.engine.analysis.diff.proof.DeclaredPart;
import dev.tenon.engine.base.text.Spelling;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.versions.migrate.PathOutcome;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The schemas of the new version that may apply at each path, apart from excluded branches. */
final class NewDeclarations {
  private final DeclaredPart declared;
  private final @Nullable NewDeclarations wider;
  private final List<String> start;
  private final Map<List<String>, Optional<Set<Schema>>> known = new HashMap<>();

  NewDeclarations(DeclaredPart declared) {
    this(declared, null, List.of(), without(declared.atRoot(), Set.of()));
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

  /** The same, where these branches do not apply at one path. */
  NewDeclarations narrowed(List<String> path, Set<Schema> rivals) {
    return new NewDeclarations(declared, this, path, without(at(path).orElse(Set.of()), rivals));
  }

  /** Also leaves out {@code if} and {@code not}, which ask about members and declare none. */
  private static Set<Schema> without(Set<Schema> schemas, Set<Schema> rivals) {
    Set<Schema> excluded = new HashSet<>(rivals);
    for (Schema schema : schemas) {
      Keywords.Logic logic = schema.keywords().logic();
      Stream.of(logic.condition(), logic.not()).flatMap(Stream::ofNullable).forEach(excluded::add);
    }
    Set<Schema> kept = new LinkedHashSet<>(schemas);
    excluded.forEach(each -> each.inPlaceClosure().forEach(kept::remove));
    // A definition that they share with others stays.
    List.copyOf(kept).forEach(schema -> addReached(schema, excluded, kept));
    return kept;
  }

  private static void addReached(Schema schema, Set<Schema> excluded, Set<Schema> kept) {
    for (Schema inner : schema.keywords().inPlace()) {
      if (!excluded.contains(inner) && kept.add(inner)) {
        addReached(inner, excluded, kept);
      }
    }
  }

  /** Whether the path's last member is declared by its name, and not as just any entry. */
  boolean names(List<String> path, boolean freeForm) {
    if (path.isEmpty()) {
      return true;
    }
    String token = path.get(path.size() - 1);
    // What lies deeper in a free-form value has no schemas at all.
    return at(path).isPresent()
        && (token.equals(PathOutcome.EVERY)
            || at(path.subList(0, path.size() - 1))
                .filter(
                    around -> declared.declaresByName(around, token, freeForm || around.isEmpty()))
                .isPresent());
  }

  /** Whether a step may write there. */
  boolean hasPlaceFor(List<String> path) {
    return IntStream.rangeClosed(1, path.size()).allMatch(end -> names(path.subList(0, end), true));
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
    if (around.isEmpty() || !hasPlaceFor(parent)) {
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
      return Optional.of(without(declared.inEvery(schemas), Set.of()));
    }
    return declared.declares(schemas, token, root)
        ? Optional.of(without(declared.in(schemas, token), Set.of()))
        : Optional.empty();
  }
}

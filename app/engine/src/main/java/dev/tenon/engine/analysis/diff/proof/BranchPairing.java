package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import jakarta.json.JsonValue;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Guesses which branch of one union became which of another. No proof rests on the guess. */
public final class BranchPairing {
  private BranchPairing() {}

  /** The partner of each of the first branches that has one. No two share a partner. */
  public static Map<Schema, Schema> of(
      List<Schema> first, List<Schema> second, EquivalentSchemas likeness, TypeInference typing) {
    List<Function<Schema, Set<?>>> marks =
        List.of(
            branch -> Set.of(likeness.of(branch)),
            branch -> tags(branch, typing),
            branch ->
                likeness.target(branch).equals(branch)
                    ? Set.of()
                    : Set.of(likeness.target(branch).toString()),
            branch -> members(branch).map(Map.Entry::getKey).collect(Collectors.toSet()),
            // A branch with another tag is another branch, however like it looks.
            branch -> {
              Set<String> tags = tags(branch, typing);
              Types types = typing.allowed(Term.of(branch));
              return Set.of(types, tags);
            });
    Map<Schema, Schema> partners = new HashMap<>();
    Set<Schema> taken = new HashSet<>();
    for (Function<Schema, Set<?>> mark : marks) {
      Map<Set<?>, Deque<Schema>> free = new HashMap<>();
      second.stream()
          .filter(branch -> !taken.contains(branch))
          .forEach(
              branch ->
                  free.computeIfAbsent(mark.apply(branch), key -> new ArrayDeque<>()).add(branch));
      free.keySet().removeIf(Set::isEmpty);
      for (Schema branch : first) {
        Deque<Schema> alike = partners.containsKey(branch) ? null : free.get(mark.apply(branch));
        if (alike != null && !alike.isEmpty()) {
          taken.add(alike.element());
          partners.put(branch, alike.remove());
        }
      }
    }
    return partners;
  }

  /** The members that have one fixed value, each with that value. */
  private static Set<String> tags(Schema branch, TypeInference typing) {
    Set<String> tags = new HashSet<>();
    members(branch)
        .forEach(
            member -> {
              List<JsonValue> values = typing.literals(Term.of(member.getValue()));
              if (values != null && values.size() == 1) {
                tags.add(member.getKey() + Trees.key(values.get(0)));
              }
            });
    return tags;
  }

  private static Stream<Map.Entry<String, Schema>> members(Schema branch) {
    return branch.conjuncts().stream()
        .flatMap(part -> part.keywords().objects().properties().entrySet().stream());
  }
}

package dev.tenon.engine.analysis.diff.change;

import dev.tenon.engine.analysis.diff.proof.EquivalentSchemas;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import jakarta.json.JsonObject;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Guesses which removed member came back under another name. */
public final class RenamedMembers {
  private RenamedMembers() {}

  /** New names by old ones. A mark pairs two members only if no other has it. */
  public static Map<String, String> guess(
      Map<String, Schema> removed,
      Map<String, Schema> added,
      EquivalentSchemas likeness,
      TypeInference typing) {
    List<Function<Map.Entry<String, Schema>, String>> marks =
        List.of(
            member -> String.join("", words(member.getKey())),
            member -> member.getValue().text("description"),
            member ->
                words(member.getKey()).stream()
                    .findFirst()
                    .map(first -> first + kinds(member, typing))
                    .orElse(""),
            member -> {
              // That two members are both plain strings says little, unless there are no others.
              boolean plain =
                  member.getValue().source() instanceof JsonObject text
                      && text.size() < 2
                      && text.containsKey("type");
              return plain && removed.size() + added.size() > 2
                  ? ""
                  : "#" + likeness.of(member.getValue());
            });
    Map<String, String> renames = new LinkedHashMap<>();
    for (Function<Map.Entry<String, Schema>, String> mark : marks) {
      Map<String, List<String>> newNames = byMark(added, new HashSet<>(renames.values()), mark);
      byMark(removed, renames.keySet(), mark)
          .forEach(
              (key, oldNames) -> {
                List<String> candidates = newNames.getOrDefault(key, List.of());
                if (!key.isEmpty() && oldNames.size() == 1 && candidates.size() == 1) {
                  renames.put(oldNames.get(0), candidates.get(0));
                }
              });
    }
    return renames;
  }

  private static Map<String, List<String>> byMark(
      Map<String, Schema> members,
      Set<String> taken,
      Function<Map.Entry<String, Schema>, String> mark) {
    return members.entrySet().stream()
        .filter(member -> !taken.contains(member.getKey()))
        .collect(
            Collectors.groupingBy(
                mark,
                LinkedHashMap::new,
                Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
  }

  private static List<Kind> kinds(Map.Entry<String, Schema> member, TypeInference typing) {
    return typing.allowed(Term.of(member.getValue())).without(Kind.NULL).kinds();
  }

  /** The words of a name, whichever way it joins them. */
  public static List<String> words(String name) {
    return Stream.of(name.split("[-_ .]|(?<=\\p{Ll})(?=\\p{Lu})", -1))
        .filter(word -> !word.isEmpty())
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }
}

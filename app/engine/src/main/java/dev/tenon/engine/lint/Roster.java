package dev.tenon.engine.lint;

import dev.tenon.engine.compile.View;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Types;
import dev.tenon.spi.Member;
import jakarta.json.JsonString;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists the members that a model fills in. */
final class Roster {
  /**
   * A schema on the way.
   *
   * @param outer the visit of the schema that applies this one to the same value
   */
  private record Visit(Schema schema, @Nullable Visit outer) {}

  private final Atlas atlas;
  private final Facts facts;
  private final Set<Schema> seen = new HashSet<>();
  private final Deque<Visit> waiting = new ArrayDeque<>();
  private final List<Member> members = new ArrayList<>();

  private Roster(Atlas atlas, Facts facts) {
    this.atlas = atlas;
    this.facts = facts;
  }

  static List<Member> of(Schema root, Atlas atlas, Facts facts) {
    Roster roster = new Roster(atlas, facts);
    roster.add(root, null);
    while (!roster.waiting.isEmpty()) {
      roster.visit(roster.waiting.remove());
    }
    return List.copyOf(roster.members);
  }

  private void add(Schema schema, @Nullable Visit outer) {
    if (atlas.isAuthored(schema) && seen.add(schema)) {
      waiting.add(new Visit(schema, outer));
    }
  }

  private void visit(Visit visit) {
    Keywords keywords = visit.schema().keywords();
    keywords
        .objects()
        .properties()
        .forEach(
            (name, schema) -> {
              if (!refines(visit, name)) {
                describe(name, schema, visit.schema());
              }
            });
    keywords.below().forEach(schema -> add(schema, null));
    Keywords.Logic logic = keywords.logic();
    keywords.inPlace().stream()
        .filter(schema -> !schema.equals(logic.not()) && !schema.equals(logic.condition()))
        .forEach(schema -> add(schema, visit));
  }

  private boolean refines(Visit visit, String name) {
    for (Visit outer = visit.outer(); outer != null; outer = outer.outer()) {
      facts.budget.spend(2);
      if (outer.schema().keywords().objects().properties().containsKey(name)) {
        return true;
      }
    }
    return false;
  }

  private void describe(String name, Schema schema, Schema owner) {
    Types types = facts.typing.meant(facts.term(schema)).without(Kind.NULL);
    if (!types.isEmpty()) {
      String description =
          facts.find(schema, "description").orElse(null) instanceof JsonString text
              ? text.getString().strip()
              : "";
      // Many members may share one long description, and the rules read it for each.
      facts.budget.spend(description.length());
      members.add(
          new Member(
              name, new View(schema), new View(owner), description, Set.copyOf(types.names())));
    }
  }
}

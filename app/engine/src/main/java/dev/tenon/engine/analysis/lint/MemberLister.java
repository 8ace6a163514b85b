package dev.tenon.engine.analysis.lint;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.vendor.compile.SubschemaView;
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
final class MemberLister {
  /**
   * A schema on the way.
   *
   * @param outer the visit of the schema that applies this one to the same value
   */
  private record Visit(Schema schema, @Nullable Visit outer) {}

  private final SubschemaIndex subschemas;
  private final SchemaFacts facts;
  private final Set<Schema> seen = new HashSet<>();
  private final Deque<Visit> waiting = new ArrayDeque<>();
  private final List<Member> members = new ArrayList<>();

  private MemberLister(SubschemaIndex subschemas, SchemaFacts facts) {
    this.subschemas = subschemas;
    this.facts = facts;
  }

  static List<Member> of(Schema root, SubschemaIndex subschemas, SchemaFacts facts) {
    MemberLister lister = new MemberLister(subschemas, facts);
    lister.add(root, null);
    while (!lister.waiting.isEmpty()) {
      lister.visit(lister.waiting.remove());
    }
    return List.copyOf(lister.members);
  }

  private void add(Schema schema, @Nullable Visit outer) {
    if (subschemas.isAuthored(schema) && seen.add(schema)) {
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
              name,
              new SubschemaView(schema),
              new SubschemaView(owner),
              description,
              Set.copyOf(types.names())));
    }
  }
}

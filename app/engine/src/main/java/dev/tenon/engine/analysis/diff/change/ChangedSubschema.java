package dev.tenon.engine.analysis.diff.change;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SchemaPhrase;
import dev.tenon.engine.model.schema.Wording;
import dev.tenon.engine.model.shape.Term;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The keywords that hold one subschema, or one for each key or index. */
final class ChangedSubschema implements ChangeRule {
  /**
   * One keyword.
   *
   * @param subschemas by what they apply to, in words
   */
  private record Holder(
      Kind kind, String rule, Function<Keywords, Map<String, Schema>> subschemas) {}

  private static final List<Holder> HOLDERS =
      List.of(
          new Holder(
              Kind.OBJECT,
              "changed_other_members",
              each -> one("other members", each.objects().additional())),
          new Holder(
              Kind.OBJECT,
              "changed_other_members",
              each -> one("unevaluated members", each.objects().unevaluated())),
          new Holder(Kind.OBJECT, "changed_other_members", ChangedSubschema::patterns),
          new Holder(Kind.OBJECT, "changed_keys", each -> one("keys", each.objects().names())),
          new Holder(Kind.ARRAY, "changed_items", ChangedSubschema::items),
          new Holder(
              Kind.ARRAY,
              "changed_items",
              each -> one("unevaluated items", each.arrays().unevaluated())),
          new Holder(Kind.ARRAY, "changed_items", ChangedSubschema::contained));

  @Override
  public void check(FlatSchema old, FlatSchema next, ChangeCollector report) {
    for (Holder holder : HOLDERS) {
      if (old.shares(holder.kind(), next)) {
        Map<String, Schema> before = old.keyed(holder.subschemas());
        Map<String, Schema> after = next.keyed(holder.subschemas());
        Set<String> subjects = new LinkedHashSet<>(before.keySet());
        subjects.addAll(after.keySet());
        subjects.forEach(
            each -> compare(holder.rule(), each, before.get(each), after.get(each), report));
      }
    }
  }

  private static void compare(
      String rule,
      String subject,
      @Nullable Schema old,
      @Nullable Schema next,
      ChangeCollector report) {
    boolean wasFree = Term.of(old).isAny();
    boolean isFree = Term.of(next).isAny();
    boolean wasBarred = old != null && old.isFalse();
    boolean isBarred = next != null && next.isFalse();
    if (wasFree != isFree || wasBarred != isBarred) {
      boolean tightened = wasFree || isBarred;
      report.add(
          requireNonNullElse(next, old).location(),
          rule,
          ChangeCollector.effect(tightened, !tightened),
          subject + ": now " + phrase(next) + "; was " + phrase(old));
    } else if (old != null && next != null) {
      report.compare(old, next);
    }
  }

  private static String phrase(@Nullable Schema schema) {
    if (schema == null || Term.of(schema).isAny()) {
      return "anything";
    }
    return schema.isFalse() ? "not allowed" : SchemaPhrase.rough(schema);
  }

  private static Map<String, Schema> one(String subject, @Nullable Schema schema) {
    return schema == null ? Map.of() : Map.of(subject, schema);
  }

  private static Map<String, Schema> patterns(Keywords keywords) {
    Map<String, Schema> found = new LinkedHashMap<>();
    for (Keywords.PatternProperty each : keywords.objects().patterns()) {
      found.put("members that match " + Wording.shortened(each.pattern().source()), each.schema());
    }
    return found;
  }

  private static Map<String, Schema> items(Keywords keywords) {
    Map<String, Schema> found = new LinkedHashMap<>();
    keywords.arrays().prefix().forEach(each -> found.put("item " + found.size(), each));
    found.putAll(one(found.isEmpty() ? "items" : "further items", keywords.arrays().rest()));
    return found;
  }

  private static Map<String, Schema> contained(Keywords keywords) {
    Keywords.Contains contains = keywords.arrays().contains();
    return one("matching items", contains == null ? null : contains.schema());
  }
}

package dev.tenon.engine.analysis.diff.change;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Difference;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Wording;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Members that were renamed, removed or added, or that became required or optional. */
final class ChangedMembers implements ChangeRule {
  @Override
  public void check(FlatSchema old, FlatSchema next, ChangeCollector report) {
    if (!old.shares(Kind.OBJECT, next)) {
      return;
    }
    Map<String, Schema> before = old.keyed(each -> each.objects().properties());
    Map<String, Schema> after = next.keyed(each -> each.objects().properties());
    Map<String, Schema> wasRequired = old.required();
    Map<String, Schema> isRequired = next.required();
    Map<String, Schema> added = new LinkedHashMap<>(after);
    added.keySet().removeAll(before.keySet());
    Map<String, Schema> removed = new LinkedHashMap<>(before);
    removed.keySet().removeAll(after.keySet());

    RenamedMembers.guess(removed, added, report.likeness, report.typing)
        .forEach(
            (from, to) -> {
              Schema member = requireNonNull(added.remove(to));
              report.compare(requireNonNull(removed.remove(from)), member);
              Optional.ofNullable(wasRequired.remove(from))
                  .ifPresent(in -> wasRequired.put(to, in));
              String message = Wording.quote(from) + " seems to be renamed to " + Wording.quote(to);
              report.add(member.location(), "renamed_member", Difference.Effect.CHANGED, message);
            });
    removed.forEach(
        (name, member) -> {
          if (!isRequired.containsKey(name)) {
            wasRequired.remove(name);
          }
          String message = Wording.quote(name) + " is no longer declared";
          report.add(member.location(), "removed_member", Difference.Effect.CHANGED, message);
        });
    added.forEach(
        (name, member) -> {
          boolean required = !wasRequired.containsKey(name) && isRequired.remove(name) != null;
          report.add(
              member.location(),
              required ? "added_required_member" : "added_member",
              ChangeCollector.effect(required, false),
              Wording.quote(name) + (required ? " is new and required" : " is new"));
        });
    addMissing(isRequired, wasRequired, true, report);
    addMissing(wasRequired, isRequired, false, report);
    after.forEach(
        (name, member) ->
            Optional.ofNullable(before.get(name)).ifPresent(was -> report.compare(was, member)));
  }

  private static void addMissing(
      Map<String, Schema> these,
      Map<String, Schema> from,
      boolean required,
      ChangeCollector report) {
    these.forEach(
        (name, in) -> {
          if (!from.containsKey(name)) {
            report.add(
                in.location().child("required"),
                required ? "made_required" : "made_optional",
                ChangeCollector.effect(required, !required),
                Wording.quote(name) + (required ? " is now required" : " is no longer required"));
          }
        });
  }
}

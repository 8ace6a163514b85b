package dev.tenon.engine.versions.gate;

import dev.tenon.api.Pointers;
import dev.tenon.engine.analysis.diff.proof.ContainerEdits;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.versions.migrate.PathOutcome;
import jakarta.json.JsonValue;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The places that steps edit inside one container, by their tokens. */
final class EditTree implements ContainerEdits {
  private final Map<String, EditTree> children = new LinkedHashMap<>();
  private final Map<Schema, Boolean> affected = new HashMap<>();
  private final Budget budget;

  /** Whether this very value is set, replaced or dropped, and not only edited inside. */
  private boolean isEnd;

  EditTree(List<List<String>> edits, Budget budget) {
    this.budget = budget;
    for (List<String> edit : edits) {
      EditTree node = this;
      for (String token : edit) {
        budget.spend(10);
        node = node.children.computeIfAbsent(token, key -> new EditTree(List.of(), budget));
      }
      node.isEnd = true;
    }
  }

  @Override
  public Set<String> members() {
    return children.keySet();
  }

  @Override
  public boolean changeKeys() {
    return children.entrySet().stream()
        .anyMatch(each -> each.getValue().isEnd && !each.getKey().equals(PathOutcome.EVERY));
  }

  @Override
  public boolean enterAll() {
    return children.containsKey(PathOutcome.EVERY);
  }

  /** Whether the edits may change which options of a choice hold. */
  boolean affect(Choice choice) {
    Schema owner = choice.owner();
    return owner == null
        || (choice.keyword().startsWith("dependen") && hasEditedTrigger(owner))
        || choice.options().stream().flatMap(UntouchedParts::schemas).anyMatch(this::affect);
  }

  @Override
  public boolean affect(Schema schema) {
    Boolean known = affected.get(schema);
    if (known == null) {
      known = affectOwn(schema) || schema.keywords().inPlace().stream().anyMatch(this::affect);
      affected.put(schema, known);
    }
    return known;
  }

  private boolean affectOwn(Schema schema) {
    budget.spend(20L + 10L * children.size());
    Keywords keywords = schema.keywords();
    Keywords.ObjectRules objects = keywords.objects();
    List<JsonValue> literals = keywords.literals();
    if ((literals != null && literals.stream().anyMatch(value -> Kind.of(value).isContainer()))
        || hasEditedTrigger(schema)
        || (changeKeys() && (objects.names() != null || !objects.size().equals(SizeRange.ANY)))) {
      return true;
    }
    Set<String> named = objects.named();
    for (Map.Entry<String, EditTree> each : children.entrySet()) {
      String token = each.getKey();
      EditTree child = each.getValue();
      boolean isPosition = token.equals(PathOutcome.EVERY) || Pointers.isIndex(token);
      if ((child.isEnd && named.contains(token))
          || (isPosition && keywords.arrays().unique())
          || (isPosition ? keywords.below().stream() : about(objects, token))
              .anyMatch(below -> child.isEnd ? !Term.of(below).isAny() : child.affect(below))) {
        return true;
      }
    }
    return false;
  }

  private boolean hasEditedTrigger(Schema schema) {
    return schema.keywords().logic().dependents().stream()
        .anyMatch(dependent -> children.containsKey(dependent.trigger()));
  }

  /** The schemas that may judge a member, and perhaps more. */
  private Stream<Schema> about(Keywords.ObjectRules rules, String key) {
    Schema listed = rules.properties().get(key);
    return Stream.concat(
        listed != null
            ? Stream.of(listed)
            : Stream.of(rules.additional(), rules.unevaluated()).flatMap(Stream::ofNullable),
        rules.patterns().stream()
            .filter(each -> each.pattern().find(key, budget))
            .map(Keywords.PatternProperty::schema));
  }
}

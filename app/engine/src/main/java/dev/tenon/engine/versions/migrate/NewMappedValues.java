package dev.tenon.engine.versions.migrate;

import dev.tenon.api.Contract;
import dev.tenon.api.Limits;
import dev.tenon.api.Pointers;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the new values of {@code mapValues} steps that no instance of the older version has at that
 * place, whatever else it holds. They raise no {@link AmbiguousValues}. What cannot be proved is
 * left out.
 */
final class NewMappedValues {
  /** Proof saves work, so it gets only this part of the work limit. */
  private static final int SHARE = 25;

  private final LoadedSchema older;
  private final Budget budget;
  private final Set<ValueTable.Entry> found;

  /** One token of a path: a key or an index, or null for every child of a container. */
  private record Token(@Nullable String name) {}

  /** Where the value at a path was in the older version; null if steps may have changed it. */
  private interface Source {
    @Nullable List<Token> of(List<Token> path);
  }

  private NewMappedValues(LoadedSchema older, Budget budget, Set<ValueTable.Entry> found) {
    this.older = older;
    this.budget = budget;
    this.found = found;
  }

  static Set<ValueTable.Entry> of(Migration migration, Contract older, Limits limits) {
    Set<ValueTable.Entry> found = new HashSet<>();
    Budget budget = new Budget(limits.work() / SHARE);
    try {
      new NewMappedValues(LoadedSchema.reload(older, limits, budget), budget, found)
          .search(migration.steps(), path -> meets(path, VersionMember.ROUTE) ? null : path);
    } catch (TenonException unproved) {
      // Too much work, or a schema that borrows from a registry: runs will settle the rest.
    }
    return found;
  }

  private void search(List<Step> steps, Source outer) {
    for (int index = 0; index < steps.size(); index++) {
      List<Step> earlier = steps.subList(0, index);
      Source source =
          path -> {
            List<Token> start = before(earlier, path);
            return start == null ? null : outer.of(start);
          };
      if (steps.get(index) instanceof EachStep each) {
        List<Token> child = join(tokens(each.path()), List.of(new Token(null)));
        search(each.steps().steps(), path -> source.of(join(child, path)));
      } else if (steps.get(index) instanceof MapValuesStep step) {
        List<Token> path = source.of(tokens(step.path()));
        for (ValueTable.Entry entry : step.table().entries()) {
          if (path != null
              && entry.replacement == null
              && refuses(older.root(), path, entry.value)) {
            found.add(entry);
          }
        }
      }
    }
  }

  /**
   * Where the reverse of these steps takes the value at the path, if they surely leave it whole.
   */
  private @Nullable List<Token> before(List<Step> steps, List<Token> after) {
    List<Token> path = after;
    for (int index = steps.size() - 1; path != null && index >= 0; index--) {
      path = before(steps.get(index), path);
    }
    return path;
  }

  private @Nullable List<Token> before(Step step, List<Token> path) {
    List<StepPath> reach = step.reach();
    budget.spend(5L + path.size() + reach.stream().mapToLong(StepPath::length).sum());
    if (step instanceof MoveStep move && startsWith(path, move.destination())) {
      return join(tokens(move.source()), path.subList(move.destination().length(), path.size()));
    }
    if (step instanceof EachStep each
        && startsWith(path, each.path())
        && path.size() > each.path().length()) {
      int depth = each.path().length() + 1;
      List<Token> inner = before(each.steps().steps(), path.subList(depth, path.size()));
      return inner == null ? null : join(path.subList(0, depth), inner);
    }
    return reach.stream().anyMatch(route -> meets(path, route)) ? null : path;
  }

  /** Whether the schema refuses every instance that has the value at the path. */
  private boolean refuses(Schema schema, List<Token> path, JsonValue value) {
    if (path.isEmpty()) {
      return !older.evaluator().accepts(schema, value, budget);
    }
    String name = path.get(0).name();
    return refuses(schema, Kind.OBJECT, path, value)
        && ((name != null && !Pointers.isIndex(name)) || refuses(schema, Kind.ARRAY, path, value));
  }

  private boolean refuses(Schema schema, Kind parent, List<Token> path, JsonValue value) {
    budget.spend(10);
    Keywords keywords = schema.keywords();
    if (!keywords.types().has(parent)) {
      return true;
    }
    Schema child = child(keywords, parent, path.get(0).name());
    if (child != null && refuses(child, path.subList(1, path.size()), value)) {
      return true;
    }
    Keywords.Logic logic = keywords.logic();
    for (List<Schema> branches : List.of(logic.anyOf(), logic.oneOf())) {
      if (!branches.isEmpty()
          && branches.stream().allMatch(branch -> refuses(branch, parent, path, value))) {
        return true;
      }
    }
    return logic.conjuncts().stream().anyMatch(part -> refuses(part, parent, path, value));
  }

  /** A schema that the named child, or every child, must satisfy. */
  private static @Nullable Schema child(Keywords keywords, Kind parent, @Nullable String name) {
    if (parent == Kind.ARRAY) {
      return keywords.arrays().prefix().isEmpty() ? keywords.arrays().rest() : null;
    }
    Keywords.ObjectRules members = keywords.objects();
    if (name != null && members.properties().containsKey(name)) {
      return members.properties().get(name);
    }
    boolean isAdditional =
        members.patterns().isEmpty() && (name != null || members.properties().isEmpty());
    return isAdditional ? members.additional() : null;
  }

  /** Whether one of the two may lie within the other. */
  private static boolean meets(List<Token> path, StepPath route) {
    for (int index = 0; index < Math.min(path.size(), route.length()); index++) {
      String name = path.get(index).name();
      if (name != null && !name.equals(route.token(index))) {
        return false;
      }
    }
    return true;
  }

  private static boolean startsWith(List<Token> path, StepPath route) {
    return path.size() >= route.length() && path.subList(0, route.length()).equals(tokens(route));
  }

  private static List<Token> tokens(StepPath route) {
    return route.tokens().stream().map(Token::new).toList();
  }

  private static List<Token> join(List<Token> start, List<Token> rest) {
    List<Token> path = new ArrayList<>(start);
    path.addAll(rest);
    return path;
  }
}

package dev.tenon.engine.evaluate;

import dev.tenon.api.Code;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Cursor;
import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.json.Spelling;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Location;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Wording;
import dev.tenon.spi.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The first errors of one instance in their public order, and the place that the run is at. */
final class Findings {
  private static final int STEPS_PER_ERROR = 10;

  private record Entry(List<Place.Step> steps, Finding finding) {}

  private final int limit;
  private final boolean revealKeys;
  private final Budget budget;
  private final NavigableSet<Entry> entries = new TreeSet<>(this::compare);
  private final Map<Schema, Set<String>> names = new HashMap<>();
  private boolean truncated;
  private int suggestions;
  private Place place = Place.ROOT;

  /** The schema through which the run came to the value at hand. */
  private Schema entered;

  Findings(Node root, int limit, boolean revealKeys, Budget budget) {
    this.entered = root.schema;
    this.limit = limit;
    this.revealKeys = revealKeys;
    this.budget = budget;
  }

  Place place() {
    return place;
  }

  /** The place of a member. Its key is data unless a schema of this object names it. */
  Place member(String key, boolean declared) {
    return declared || namedBy(entered).contains(key) ? place.member(key) : place.entry(key);
  }

  private Set<String> namedBy(Schema schema) {
    return names.computeIfAbsent(
        schema,
        key -> {
          Set<String> named = new LinkedHashSet<>();
          for (Schema each : schema.inPlaceClosure()) {
            Set<String> own = each.keywords().objects().named();
            budget.spend(5L + 5L * own.size());
            named.addAll(own);
          }
          return named;
        });
  }

  boolean within(Place inner, Node node, Cursor value, Run run) {
    Place outerPlace = place;
    Schema outerSchema = entered;
    place = inner;
    entered = node.schema;
    boolean valid = node.test(value, run, null);
    place = outerPlace;
    entered = outerSchema;
    return valid;
  }

  /** Words the error for an unknown key. Only the first few are worth comparing with each name. */
  Supplier<String> unknownMember(String key, Schema schema, String keyword) {
    return () -> {
      Keywords.ObjectRules rules = schema.keywords().objects();
      Set<String> declared =
          keyword.equals("additionalProperties") ? rules.properties().keySet() : namedBy(schema);
      Optional<String> nearest =
          suggestions++ < limit && !declared.contains(key)
              ? Spelling.nearest(key, declared)
              : Optional.empty();
      if (nearest.isPresent()) {
        return "is not an allowed member; did you mean " + JsonWriter.quote(nearest.get()) + "?";
      }
      List<String> allowed = new ArrayList<>();
      if (!declared.isEmpty() && !declared.contains(key)) {
        allowed.add(Wording.names(declared, "or"));
      }
      rules
          .patterns()
          .forEach(
              each ->
                  allowed.add("a key that matches " + Wording.shortened(each.pattern().source())));
      return "is not an allowed member; remove it"
          + (allowed.isEmpty() ? "" : " or use " + Wording.list(allowed, "or"));
    };
  }

  void add(
      Place at, String keyword, Location rule, @Nullable String missing, Supplier<String> message) {
    List<Place.Step> steps = at.steps();
    budget.spend((long) STEPS_PER_ERROR + steps.size());
    if (entries.size() == limit && compare(steps, entries.last().steps) > 0) {
      truncated = true;
      return;
    }
    Violation violation =
        new Violation(
            Code.SCHEMA_VALIDATION,
            at.pointer(revealKeys),
            keyword,
            rule.toString(),
            missing,
            message.get());
    budget.spend(violation.message().length() / 8);
    entries.add(new Entry(steps, new Finding(at, violation)));
    if (entries.size() > limit) {
      entries.pollLast();
      truncated = true;
    }
  }

  List<Finding> list() {
    return entries.stream().map(Entry::finding).toList();
  }

  Verdict.Rejected rejection() {
    List<Violation> errors = new ArrayList<>(entries.size());
    entries.forEach(entry -> errors.add(entry.finding.violation()));
    return new Verdict.Rejected(errors, truncated, null, null);
  }

  /** Errors that read the same are one error, wherever in the schema each arose. */
  private int compare(Entry left, Entry right) {
    int order = compare(left.steps, right.steps);
    Violation a = left.finding.violation();
    Violation b = right.finding.violation();
    order = order != 0 ? order : String.valueOf(a.keyword()).compareTo(String.valueOf(b.keyword()));
    return order != 0 ? order : a.message().compareTo(b.message());
  }

  /** Compares pointers as they are shown, so that the order tells nothing about hidden keys. */
  private int compare(List<Place.Step> left, List<Place.Step> right) {
    for (int index = 0; index < Math.min(left.size(), right.size()); index++) {
      int order =
          left.get(index) instanceof Place.Step.Index a
                  && right.get(index) instanceof Place.Step.Index b
              ? Integer.compare(a.index(), b.index())
              : shown(left.get(index)).compareTo(shown(right.get(index)));
      if (order != 0) {
        return order;
      }
    }
    return Integer.compare(left.size(), right.size());
  }

  private String shown(Place.Step step) {
    if (step instanceof Place.Step.Member member) {
      return member.named() || revealKeys ? member.key() : "*";
    }
    return "";
  }
}

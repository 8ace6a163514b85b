package dev.tenon.engine.lint;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.CompileResult;
import dev.tenon.api.Contract;
import dev.tenon.api.Limits;
import dev.tenon.api.LintFinding;
import dev.tenon.api.LintOptions;
import dev.tenon.api.Severity;
import dev.tenon.engine.compile.Subject;
import dev.tenon.engine.compile.View;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.json.Spelling;
import dev.tenon.engine.schema.Schema;
import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.Member;
import dev.tenon.spi.SchemaView;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the rules are handed, one after another, for one contract. */
final class Context implements LintContext {
  private final Subject subject;
  private final Subject shown;
  private final LintOptions options;
  private final List<CompileResult> compiled;
  private final Budget budget;
  private final Atlas atlas;
  private final Facts facts;
  private final Contradictions contradictions;
  private final Overlaps overlaps;
  private final List<SchemaView> schemas;
  private final List<Member> members;
  private final List<LintFinding> reported = new ArrayList<>();
  private String running = "";

  Context(
      Subject subject,
      Subject shown,
      LintOptions options,
      List<CompileResult> compiled,
      Limits limits) {
    this.subject = subject;
    this.shown = shown;
    this.options = options;
    this.compiled = compiled;
    this.budget = new Budget(limits.work());
    this.atlas = new Atlas(subject, shown, limits);
    this.facts = new Facts(budget);
    this.contradictions = new Contradictions(atlas, facts);
    this.overlaps = new Overlaps(atlas, new Budget(limits.work()));
    this.schemas = atlas.schemas().stream().<SchemaView>map(View::new).toList();
    this.members = Roster.of(shown.input().root(), atlas, facts);
  }

  /** Runs a rule. */
  List<LintFinding> findings(String id, LintRule rule) {
    running = id;
    reported.clear();
    rule.check(this);
    return List.copyOf(reported);
  }

  boolean gaveUp() {
    return overlaps.gaveUp();
  }

  @Override
  public Contract contract() {
    return subject.contract();
  }

  @Override
  public LintOptions options() {
    return options;
  }

  @Override
  public SchemaView schema() {
    return new View(subject.input().root());
  }

  @Override
  public SchemaView shown() {
    return new View(shown.input().root());
  }

  @Override
  public List<SchemaView> schemas() {
    return schemas;
  }

  @Override
  public List<Member> members() {
    return members;
  }

  @Override
  public List<CompileResult> compiled() {
    return compiled;
  }

  @Override
  public Optional<JsonValue> find(SchemaView schema, String keyword) {
    return facts.find(behind(schema), keyword);
  }

  @Override
  public List<SchemaView> conjuncts(SchemaView schema) {
    return facts.term(behind(schema)).schemas().stream().<SchemaView>map(View::new).toList();
  }

  @Override
  public boolean accepts(SchemaView schema, JsonValue value) {
    return atlas.accepts(behind(schema), value, budget);
  }

  @Override
  public Optional<String> contradiction(SchemaView schema) {
    return contradictions.in(behind(schema));
  }

  @Override
  public Optional<JsonValue> overlap(SchemaView union, SchemaView branch, SchemaView other) {
    return overlaps.find(behind(union), behind(branch), behind(other));
  }

  @Override
  public Optional<String> nearest(String word, Collection<String> names) {
    budget.spend(10L * names.size());
    return Spelling.nearest(word, names);
  }

  @Override
  public int bytes(JsonValue value) {
    int bytes = JsonWriter.bytes(value).length;
    budget.spend(bytes / 4);
    return bytes;
  }

  @Override
  public void spend(long steps) {
    budget.spend(Math.max(0, steps));
  }

  @Override
  public String pointer(SchemaView schema) {
    return atlas.pointer(behind(schema));
  }

  @Override
  public void report(
      Severity severity,
      String pointer,
      String message,
      String hint,
      @Nullable JsonValue instance) {
    budget.spend(20 + (pointer.length() + message.length() + hint.length()) / 4);
    reported.add(
        new LintFinding(running, requireNonNull(severity), pointer, message, hint, instance));
  }

  private static Schema behind(SchemaView view) {
    return ((View) view).schema();
  }
}

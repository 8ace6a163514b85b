package dev.tenon.engine.analysis.lint;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Change;
import dev.tenon.api.CompileResult;
import dev.tenon.api.Contract;
import dev.tenon.api.Limits;
import dev.tenon.api.LintFinding;
import dev.tenon.api.LintOptions;
import dev.tenon.api.Severity;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.text.Spelling;
import dev.tenon.engine.model.admit.LoadedContract;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.WrittenSchema;
import dev.tenon.engine.vendor.compile.SubschemaView;
import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.Member;
import dev.tenon.spi.SchemaView;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the rules are handed, one after another, for one contract. */
final class ContractLintContext implements LintContext {
  private final LoadedContract loaded;
  private final LoadedContract shown;
  private final LintOptions options;
  private final List<CompileResult> compiled;
  private final boolean inSet;
  private final Budget budget;
  private final SubschemaIndex subschemas;
  private final SchemaFacts facts;
  private final Contradictions contradictions;
  private final BranchOverlaps overlaps;
  private final List<SchemaView> schemas;
  private final List<Member> members;
  private final List<LintFinding> reported = new ArrayList<>();
  private final Map<String, WrittenSchema> written = new LinkedHashMap<>();

  /** The pointers that {@link #readings} gave out, which are in the author's text already. */
  private final Set<String> ofReadings = new HashSet<>();

  private String running = "";

  ContractLintContext(
      LoadedContract loaded,
      LoadedContract shown,
      LintOptions options,
      List<CompileResult> compiled,
      boolean inSet,
      Limits limits) {
    this.loaded = loaded;
    written.put("/schema", loaded.input().written());
    if (loaded.output() != null) {
      written.put("/outputSchema", loaded.output().written());
    }
    this.shown = shown;
    this.options = options;
    this.compiled = compiled;
    this.inSet = inSet;
    this.budget = new Budget(limits.work());
    this.subschemas = new SubschemaIndex(loaded, shown);
    this.facts = new SchemaFacts(budget);
    this.contradictions = new Contradictions(subschemas, facts);
    this.overlaps = new BranchOverlaps(subschemas, new Budget(limits.work()));
    this.schemas = subschemas.schemas().stream().<SchemaView>map(SubschemaView::new).toList();
    this.members = MemberLister.of(shown.input().root(), subschemas, facts);
  }

  /** Runs a rule. */
  List<LintFinding> findings(String id, LintRule rule) {
    start(id);
    rule.check(this);
    return reported();
  }

  /** Says whose findings are reported from now on. */
  void start(String rule) {
    running = rule;
    reported.clear();
    ofReadings.clear();
  }

  /** What was reported since the start. */
  List<LintFinding> reported() {
    return List.copyOf(reported);
  }

  boolean gaveUp() {
    return overlaps.gaveUp();
  }

  @Override
  public Contract contract() {
    return loaded.contract();
  }

  @Override
  public LintOptions options() {
    return options;
  }

  @Override
  public boolean isInSet() {
    return inSet;
  }

  @Override
  public SchemaView schema() {
    return new SubschemaView(loaded.input().root());
  }

  @Override
  public SchemaView shown() {
    return new SubschemaView(shown.input().root());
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
  public List<Change> readings() {
    List<Change> readings = new ArrayList<>();
    written.forEach(
        (base, schema) -> {
          for (Change each : schema.readings()) {
            readings.add(
                new Change(base + each.pointer(), each.rule(), each.effect(), each.message()));
          }
        });
    readings.forEach(each -> ofReadings.add(each.pointer()));
    return readings;
  }

  @Override
  public Optional<JsonValue> find(SchemaView schema, String keyword) {
    return facts.find(behind(schema), keyword);
  }

  @Override
  public List<SchemaView> conjuncts(SchemaView schema) {
    return facts.term(behind(schema)).schemas().stream()
        .<SchemaView>map(SubschemaView::new)
        .toList();
  }

  @Override
  public boolean accepts(SchemaView schema, JsonValue value) {
    return subschemas.accepts(behind(schema), value, budget);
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
    return subschemas.pointer(behind(schema));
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
        new LintFinding(
            running, requireNonNull(severity), asWritten(pointer), message, hint, instance));
  }

  /** Rules see the schemas as they were read, but the author needs a place in the text. */
  private String asWritten(String pointer) {
    for (Map.Entry<String, WrittenSchema> each : written.entrySet()) {
      String base = each.getKey();
      if (pointer.startsWith(base + "/") && !ofReadings.contains(pointer)) {
        return base + each.getValue().pointerTo(pointer.substring(base.length()));
      }
    }
    return pointer;
  }

  private static Schema behind(SchemaView view) {
    return ((SubschemaView) view).schema();
  }
}

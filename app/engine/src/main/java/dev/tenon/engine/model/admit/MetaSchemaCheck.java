package dev.tenon.engine.model.admit;

import dev.tenon.api.Code;
import dev.tenon.api.Limits;
import dev.tenon.api.Pointers;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.evaluate.Evaluator;
import dev.tenon.engine.model.schema.Dialect;
import dev.tenon.engine.model.schema.Location;
import dev.tenon.engine.model.schema.SchemaInspector;
import dev.tenon.engine.model.schema.SchemaSource;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Holds each keyword of a schema to its dialect's meta-schema. */
final class MetaSchemaCheck implements SchemaInspector {
  private static final int STEPS_PER_KEYWORD = 50;

  private final SchemaSource source;
  private final Limits limits;
  private final Budget budget;

  /** The custom meta-schemas being admitted further up, which one of their parts may name again. */
  private final Set<String> pending;

  MetaSchemaCheck(SchemaSource source, Limits limits, Budget budget) {
    this(source, limits, budget, new HashSet<>());
  }

  private MetaSchemaCheck(SchemaSource source, Limits limits, Budget budget, Set<String> pending) {
    this.source = source;
    this.limits = limits;
    this.budget = budget;
    this.pending = pending;
  }

  @Override
  public void keyword(Dialect dialect, String keyword, JsonValue value, Location schema) {
    budget.spend(STEPS_PER_KEYWORD);
    Optional<Violation> fault =
        MetaSchemaKeyword.of(dialect, keyword).flatMap(rule -> rule.check(value, budget));
    if (fault.isPresent()) {
      String subject =
          (fault.get().pointer().isEmpty() ? "\"" : "this part of \"") + keyword + "\" ";
      String lead = "in " + dialect.draft().title() + ", " + subject;
      throw refusal(
          schema.child(keyword),
          fault.get(),
          keyword.equals("type")
              ? Wording.shortened(value.toString()) + " is not read as a type: " + lead
              : lead);
    }
  }

  @Override
  public void custom(String metaSchema, JsonValue schema, Location at) {
    if (!pending.add(metaSchema)) {
      return;
    }
    JsonObject reference = Trees.object().add("$ref", metaSchema).build();
    SchemaSource meta =
        new SchemaSource(reference, source.pointerTo(at), null, false, source.resources());
    Evaluator evaluator =
        LoadedSchema.load(meta, new MetaSchemaCheck(meta, limits, budget, pending), limits, budget)
            .evaluator();
    pending.remove(metaSchema);
    if (evaluator.check(schema, true, budget) instanceof Verdict.Rejected rejected) {
      throw refusal(at, rejected.errors().get(0), "by its meta-schema, this ");
    }
  }

  private TenonException refusal(Location at, Violation fault, String lead) {
    Location place = at;
    for (String token : Pointers.parse(fault.pointer()).orElseThrow()) {
      place = place.child(token);
    }
    return source.refuse(Code.INVALID_CONTRACT, place, lead + fault.message());
  }
}

package dev.tenon.engine.analysis.diff.change;

import dev.tenon.api.Contract;
import dev.tenon.api.Difference;
import dev.tenon.engine.analysis.diff.proof.EquivalentSchemas;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonObject;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The changes between two contracts, up to a limit. */
public final class ContractChanges {
  private static final int MAX_CHANGES = 1000;

  /** A tool's safety hint, its value when it is not given, and the value that promises more. */
  private record Hint(String name, boolean fallback, boolean promise) {
    boolean of(Contract contract) {
      return contract.metadata().get("annotations") instanceof JsonObject hints
          ? hints.getBoolean(name, fallback)
          : fallback;
    }
  }

  private static final List<Hint> HINTS =
      List.of(
          new Hint("readOnlyHint", false, true),
          new Hint("destructiveHint", true, false),
          new Hint("idempotentHint", false, true),
          new Hint("openWorldHint", true, false));

  private final Set<Difference> found = new LinkedHashSet<>();
  private boolean truncated;

  /** Everything beside the schemas. */
  public void addMembers(Contract old, Contract next) {
    boolean asserts = next.assertFormats();
    if (asserts != old.assertFormats()) {
      String message = asserts ? "formats are now checked" : "formats are no longer checked";
      add("/formats", "changed_formats", ChangeCollector.effect(asserts, !asserts), message);
    }
    boolean declared = next.outputSchema() != null;
    if (declared != (old.outputSchema() != null)) {
      add(
          "/outputSchema",
          declared ? "added_output_schema" : "removed_output_schema",
          ChangeCollector.effect(declared, !declared),
          declared ? "results now have a schema" : "results no longer have a schema");
    }
    ChangedRules.check(old, next, this);
    addHostFilled(next, old, "now");
    addHostFilled(old, next, "no longer");
    for (Hint hint : HINTS) {
      boolean value = hint.of(next);
      if (value != hint.of(old)) {
        add(
            "/annotations/" + hint.name(),
            "changed_safety_hint",
            ChangeCollector.effect(value == hint.promise(), value != hint.promise()),
            hint.name() + " is now " + value + "; was " + !value);
      }
    }
  }

  private void addHostFilled(Contract one, Contract other, String when) {
    Set<String> shared = new HashSet<>(other.hostFilled());
    for (String pointer : one.hostFilled()) {
      if (!shared.contains(pointer)) {
        add(
            "/hostFilled",
            "changed_host_filled",
            Difference.Effect.CHANGED,
            "the host " + when + " supplies " + Wording.quote(pointer));
      }
    }
  }

  /** The base is the schemas' pointer within their contracts. */
  public void addSchemas(
      String base, Schema old, Schema next, EquivalentSchemas likeness, Budget budget) {
    int before = found.size();
    boolean wasTruncated = truncated;
    // It stays set if the budget ends the walk.
    truncated = true;
    new ChangeCollector(base, likeness, budget, this).walk(old, next);
    if (found.size() == before && likeness.of(old) != likeness.of(next)) {
      add(base, "rewritten", Difference.Effect.CHANGED, "the schema is written in another way");
    }
    truncated = wasTruncated;
  }

  void add(String pointer, String rule, Difference.Effect effect, String message) {
    if (found.size() <= MAX_CHANGES) {
      found.add(new Difference(pointer, rule, effect, message));
    }
  }

  public List<Difference> list() {
    return found.stream()
        .limit(MAX_CHANGES)
        .sorted(Comparator.comparing(Difference::pointer))
        .toList();
  }

  public boolean isTruncated() {
    return truncated || found.size() > MAX_CHANGES;
  }
}

package dev.tenon.engine.versions.gate;

import static dev.tenon.engine.analysis.diff.Pairs.TENON;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.Review;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds the gate's decisions on generated changes against real migrations. */
class GatePropertiesTest {
  private static final int CHANGES = Integer.getInteger("changes", 400);

  @Test
  void whatTheGatePassesMigratesEveryValidInstance() {
    int passed = 0;
    int migrated = 0;
    int unconfirmed = 0;
    for (int seed = 0; seed < CHANGES; seed++) {
      RandomEvolution change = new RandomEvolution(new Random(seed * 7919L));
      List<JsonValue> versions = List.of(change.old, change.next);
      AdmittedContract old = TENON.admit(change.old);
      Review review = TENON.review(old, TENON.admit(change.next));
      if (review.decision() != Review.Decision.MIGRATES) {
        unconfirmed += review.stranded() == null && review.detail().contains("not proved") ? 1 : 0;
        continue;
      }
      passed++;
      for (JsonValue instance : change.instances()) {
        if (old.validate(instance, ValidateOptions.DEFAULTS) instanceof Verdict.Accepted) {
          Verdict verdict = TENON.migrate(versions, instance, new MigrateOptions(1, false, true));
          assertInstanceOf(
              Verdict.Migrated.class, verdict, () -> versions + " on " + instance + ": " + verdict);
          migrated++;
        }
      }
    }
    // Refusing everything would be sound too.
    String counts = passed + " passed, " + migrated + " migrated, " + unconfirmed + " unconfirmed";
    assertTrue(
        passed > CHANGES / 3 && migrated > 20 * passed && unconfirmed < CHANGES / 20, counts);
  }
}

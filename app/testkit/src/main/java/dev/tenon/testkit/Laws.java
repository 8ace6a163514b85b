package dev.tenon.testkit;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Runs the laws over generated schemas, and shrinks what fails. */
final class Laws {
  private static final int INSTANCES = 6;
  private static final int MUTATIONS = 3;
  private static final int FUEL = 6;

  /** A profile may narrow, but not its way out of the first law. A few instances are invalid. */
  private static final int LEAST_PERCENT_CARRIED = 85;

  /** Of fewer instances than this, a share says nothing. */
  private static final int SAMPLE = 100;

  /** The characters of schema that shrinking may compile. */
  private static final long SHRINKING_WORK = 1_500_000;

  private final Bench bench;
  private int generated;
  private int valid;
  private int carried;
  private long work;

  Laws(Bench bench) {
    this.bench = bench;
  }

  /** Each schema has its own seed, so that one can be run again alone. */
  void overGenerated(long firstSeed, int schemas) {
    for (long seed = firstSeed; seed < firstSeed + schemas; seed++) {
      Dice dice = new Dice(seed);
      run(Schemas.generate(dice), dice, INSTANCES, "-Dtenon.seed=" + seed + " -Dtenon.schemas=1");
    }
    checkShare();
  }

  void overOversized(long seed) {
    Dice dice = new Dice(seed);
    Oversized.generate(bench.revision(), dice)
        .forEach((name, shape) -> run(shape, dice, 2, "-Dtenon.seed=" + seed + " (" + name + ")"));
    if (carried < valid) {
      throw new Breach(
          "a schema that meets a limit loses instances",
          "%s carries %d of %d".formatted(bench.name(), carried, valid));
    }
  }

  private void checkShare() {
    if (generated >= SAMPLE && 100L * carried < (long) LEAST_PERCENT_CARRIED * generated) {
      throw new Breach(
          "too few instances make the round trip",
          "%s carries %d of %d generated, of which %d are valid"
              .formatted(bench.name(), carried, generated, valid));
    }
  }

  private void run(Shape shape, Dice dice, int count, String rerun) {
    JsonObject schema = shape.schema();
    List<JsonValue> instances =
        dice.several(count, count, () -> shape.instance(FUEL)).stream()
            .filter(instance -> isValid(schema, instance))
            .toList();
    generated += count;
    if (instances.isEmpty()) {
      return;
    }
    Check check = new Check("instance", instances.get(0), this::firstLaw);
    try {
      Trial trial = compile(schema);
      for (JsonValue instance : instances) {
        check = new Check("instance", instance, this::firstLaw);
        valid++;
        Optional<JsonValue> answer = trial.roundTrip(instance);
        carried += answer.isPresent() ? 1 : 0;
        for (int left = MUTATIONS; left > 0; left--) {
          JsonValue spoilt = Edits.mutate(answer.orElse(instance), dice);
          check = new Check("answer", spoilt, this::secondLaw);
          trial.judge(spoilt);
        }
      }
    } catch (Breach breach) {
      throw shrunk(breach, schema, check, rerun);
    }
  }

  private void firstLaw(JsonValue schema, JsonValue instance) {
    if (isValid(schema, instance)) {
      compile(schema).roundTrip(instance);
    }
  }

  private void secondLaw(JsonValue schema, JsonValue answer) {
    new Trial(bench, contract(schema)).judge(answer);
  }

  private Trial compile(JsonValue schema) {
    try {
      return new Trial(bench, contract(schema));
    } catch (TenonException e) {
      if (e.problem().code() != Code.NOT_COMPILABLE) {
        throw e;
      }
      throw new Breach("a schema with a valid instance is refused", e.problem().detail());
    }
  }

  private boolean isValid(JsonValue schema, JsonValue instance) {
    return bench
            .twin()
            .admit(bench.completed(contract(schema)))
            .validate(instance, ValidateOptions.DEFAULTS)
        instanceof Verdict.Accepted;
  }

  private static JsonObject contract(JsonValue schema) {
    return Json.object("name", "generated", "schema", schema);
  }

  private AssertionError shrunk(Breach breach, JsonValue schema, Check check, String rerun) {
    Failure failure = new Failure(breach, schema, check.value);
    for (int round = 0; round < 3; round++) {
      Edits.shrink(failure.value, smaller -> failure.persists(check, failure.schema, smaller));
      Edits.shrink(failure.schema, smaller -> failure.persists(check, smaller, failure.value));
    }
    return new AssertionError(
        "%s: %s%n  schema: %s%n  %s: %s%n  run it again with %s"
            .formatted(
                bench.name(),
                brief(failure.breach.getMessage()),
                brief(failure.schema),
                check.role,
                brief(failure.value),
                rerun));
  }

  private static String brief(@Nullable Object value) {
    String text = String.valueOf(value);
    return text.length() <= 2000 ? text : text.substring(0, 2000) + "...";
  }

  /** A law, as it was being applied to a value. */
  private record Check(String role, JsonValue value, BiConsumer<JsonValue, JsonValue> law) {}

  /** The smallest case so far that breaks the same promise. */
  private final class Failure {
    Breach breach;
    JsonValue schema;
    JsonValue value;

    Failure(Breach breach, JsonValue schema, JsonValue value) {
      this.breach = breach;
      this.schema = schema;
      this.value = value;
    }

    boolean persists(Check check, JsonValue otherSchema, JsonValue otherValue) {
      if (work > SHRINKING_WORK) {
        return false;
      }
      work += otherSchema.toString().length();
      try {
        check.law.accept(otherSchema, otherValue);
        return false;
      } catch (TenonException noLongerAContract) {
        return false;
      } catch (Breach other) {
        boolean same = other.promise().equals(breach.promise());
        if (same) {
          breach = other;
          schema = otherSchema;
          value = otherValue;
        }
        return same;
      }
    }
  }
}

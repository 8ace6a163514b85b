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

/** Runs {@link ContractChecks} on generated schemas, and shrinks a schema that fails. */
final class GeneratedSchemaChecks {
  private static final int INSTANCES = 6;
  private static final int MUTATIONS = 3;
  private static final int FUEL = 6;

  /**
   * The share of instances that must survive a round trip, so that a profile cannot pass by
   * narrowing every schema. It allows for the few generated instances that are invalid.
   */
  private static final int LEAST_PERCENT_CARRIED = 85;

  /** The share is checked only if there were at least this many instances. */
  private static final int SAMPLE = 100;

  /** Shrinking stops once it has compiled this many characters of schema. */
  private static final long SHRINKING_WORK = 1_500_000;

  private final RevisionUnderTest tested;
  private int generated;
  private int valid;
  private int carried;
  private long work;

  GeneratedSchemaChecks(RevisionUnderTest tested) {
    this.tested = tested;
  }

  /** Each schema has its own seed, so that one can be run again alone. */
  void overGenerated(long firstSeed, int schemas) {
    for (long seed = firstSeed; seed < firstSeed + schemas; seed++) {
      RandomChoices choices = new RandomChoices(seed);
      run(
          SchemaGenerator.generate(choices),
          choices,
          INSTANCES,
          "-Dtenon.seed=" + seed + " -Dtenon.schemas=1");
    }
    checkShare();
  }

  void overOversized(long seed) {
    RandomChoices choices = new RandomChoices(seed);
    OversizedSchemas.generate(tested.revision(), choices)
        .forEach(
            (name, shape) -> run(shape, choices, 2, "-Dtenon.seed=" + seed + " (" + name + ")"));
    if (carried < valid) {
      throw new ProfileViolation(
          "a schema that meets a limit loses instances",
          "%s carries %d of %d".formatted(tested.name(), carried, valid));
    }
  }

  private void checkShare() {
    if (generated >= SAMPLE && 100L * carried < (long) LEAST_PERCENT_CARRIED * generated) {
      throw new ProfileViolation(
          "too few instances make the round trip",
          "%s carries %d of %d generated, of which %d are valid"
              .formatted(tested.name(), carried, generated, valid));
    }
  }

  private void run(GeneratedSchema shape, RandomChoices choices, int count, String rerun) {
    JsonObject schema = shape.schema();
    List<JsonValue> instances =
        choices.several(count, count, () -> shape.instance(FUEL)).stream()
            .filter(instance -> isValid(schema, instance))
            .toList();
    generated += count;
    if (instances.isEmpty()) {
      return;
    }
    Check check = new Check("instance", instances.get(0), this::firstLaw);
    try {
      ContractChecks checks = compile(schema);
      for (JsonValue instance : instances) {
        check = new Check("instance", instance, this::firstLaw);
        valid++;
        Optional<JsonValue> answer = checks.roundTrip(instance);
        carried += answer.isPresent() ? 1 : 0;
        for (int left = MUTATIONS; left > 0; left--) {
          JsonValue spoilt = JsonMutations.mutate(answer.orElse(instance), choices);
          check = new Check("answer", spoilt, this::secondLaw);
          checks.judge(spoilt);
        }
      }
    } catch (ProfileViolation breach) {
      throw shrunk(breach, schema, check, rerun);
    }
  }

  private void firstLaw(JsonValue schema, JsonValue instance) {
    if (isValid(schema, instance)) {
      compile(schema).roundTrip(instance);
    }
  }

  private void secondLaw(JsonValue schema, JsonValue answer) {
    new ContractChecks(tested, contract(schema)).judge(answer);
  }

  private ContractChecks compile(JsonValue schema) {
    try {
      return new ContractChecks(tested, contract(schema));
    } catch (TenonException e) {
      if (e.problem().code() != Code.NOT_COMPILABLE) {
        throw e;
      }
      throw new ProfileViolation("a schema with a valid instance is refused", e.problem().detail());
    }
  }

  private boolean isValid(JsonValue schema, JsonValue instance) {
    return tested
            .secondEngine()
            .admit(tested.completed(contract(schema)))
            .validate(instance, ValidateOptions.DEFAULTS)
        instanceof Verdict.Accepted;
  }

  private static JsonObject contract(JsonValue schema) {
    return Json.object("name", "generated", "schema", schema);
  }

  private AssertionError shrunk(
      ProfileViolation breach, JsonValue schema, Check check, String rerun) {
    SmallestFailure failure = new SmallestFailure(breach, schema, check.value);
    for (int round = 0; round < 3; round++) {
      JsonMutations.shrink(
          failure.value, smaller -> failure.persists(check, failure.schema, smaller));
      JsonMutations.shrink(
          failure.schema, smaller -> failure.persists(check, smaller, failure.value));
    }
    return new AssertionError(
        "%s: %s%n  schema: %s%n  %s: %s%n  run it again with %s"
            .formatted(
                tested.name(),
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

  /** A check, and the value that it was applied to. */
  private record Check(String role, JsonValue value, BiConsumer<JsonValue, JsonValue> law) {}

  /** The smallest case so far that fails the same check. */
  private final class SmallestFailure {
    ProfileViolation breach;
    JsonValue schema;
    JsonValue value;

    SmallestFailure(ProfileViolation breach, JsonValue schema, JsonValue value) {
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
      } catch (ProfileViolation other) {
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

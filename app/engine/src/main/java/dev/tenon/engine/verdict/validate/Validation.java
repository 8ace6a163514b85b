package dev.tenon.engine.verdict.validate;

import dev.tenon.api.Code;
import dev.tenon.api.InstanceCheck;
import dev.tenon.api.Pointers;
import dev.tenon.api.Problem;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.evaluate.PlacedError;
import dev.tenon.engine.model.evaluate.UndeclaredMembers;
import dev.tenon.engine.vendor.codec.JsonTextRepair;
import dev.tenon.engine.vendor.compile.GuardedCodec;
import dev.tenon.engine.verdict.hostfilled.HostFilled;
import dev.tenon.engine.verdict.rules.BusinessRules;
import dev.tenon.spi.CodecException;
import dev.tenon.spi.Place;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call of validate or encode. */
public final class Validation {

  private final InstanceChecks checks;
  private final LoadedSchema schema;
  private final HostFilled hostFilled;
  private final BusinessRules rules;
  private final @Nullable GuardedCodec codec;
  private final WrapperNames names;
  private final ValidateOptions options;
  private final JsonReader reader;
  private final Budget budget;
  private @Nullable InstanceCheck lastCheck;

  /** The codec is null if the instance is in the contract's own shape. */
  public Validation(
      InstanceChecks checks,
      @Nullable GuardedCodec codec,
      WrapperNames names,
      ValidateOptions options,
      JsonReader reader,
      Budget budget) {
    this.checks = checks;
    this.schema = checks.schema();
    this.hostFilled = checks.hostFilled();
    this.rules = checks.rules();
    this.codec = codec;
    this.names = names;
    this.options = options;
    this.reader = reader;
    this.budget = budget;
  }

  /** Adds the caller's own check to this call. */
  public Validation endingWith(InstanceCheck check) {
    lastCheck = check;
    return this;
  }

  public Verdict validate(byte[] json) {
    try {
      if (takesAsSent() && rules.isEmpty() && lastCheck == null) {
        // The text is judged as it is read. Only feedback needs a second look, at a tree.
        Verdict verdict = schema.evaluator().check(reader, json, options.revealKeys(), budget);
        if (verdict instanceof Verdict.Accepted || !options.feedback()) {
          return verdict;
        }
      }
      RepairLog log = new RepairLog();
      return validate(
          options.repair()
              ? new TextRepairer(reader, log).read(json, Place.ROOT)
              : reader.read(json),
          log);
    } catch (TenonException e) {
      Problem problem = e.problem();
      if (problem.code() != Code.INVALID_JSON) {
        throw e;
      }
      String message =
          "is "
              + problem.detail()
              + " (line "
              + problem.line()
              + ", column "
              + problem.column()
              + ")";
      return rejection(Code.INVALID_JSON, Place.ROOT, message, JsonValue.NULL);
    }
  }

  public Verdict validate(JsonValue sent) {
    return validate(sent, new RepairLog());
  }

  private Verdict validate(JsonValue sent, RepairLog log) {
    Attempt attempt = attempt(sent, JsonTextRepair.NONE);
    if (options.repair()) {
      attempt =
          new AnswerRepairer(this, checks.shown(), codec, names, reader, budget)
              .repair(attempt, log);
    }
    Supplier<Verdict> rejection = attempt.rejection();
    if (rejection != null) {
      return rejection.get();
    }
    // Rules may ask a database, so they run once, on the instance that is left.
    List<PlacedError> breaches = rules.breaches(attempt.filled(), options.caller(), budget);
    if (breaches.isEmpty() && lastCheck != null) {
      breaches =
          lastCheck.violations(attempt.filled()).stream()
              .map(error -> new PlacedError(placeOf(error.pointer()), error))
              .toList();
    }
    if (!breaches.isEmpty()) {
      return rejection(breaches, attempt.answer());
    }
    return takesAsSent()
        ? Verdict.Accepted.PLAIN
        : new Verdict.Accepted(
            attempt.filled(), options.repair() ? log.repairs(options.revealKeys()) : null);
  }

  private static Place placeOf(String pointer) {
    Place place = Place.ROOT;
    for (String token : Pointers.parse(pointer).orElse(List.of())) {
      if (token.equals("*")) {
        place = place.entry(token);
      } else {
        place = Pointers.isIndex(token) ? place.item(Integer.parseInt(token)) : place.member(token);
      }
    }
    return place;
  }

  Attempt attempt(JsonValue answer, JsonTextRepair repair) {
    try {
      return judged(answer, codec == null ? answer : codec.decode(answer, repair));
    } catch (CodecException e) {
      String message = String.valueOf(e.getMessage());
      return new Attempt(
          answer, null, answer, () -> rejection(Code.UNDECODABLE, e.place(), message, answer));
    }
  }

  boolean setsHostValues(Attempt attempt) {
    JsonValue decoded = attempt.decoded();
    return decoded != null && !hostFilled.intrusions(decoded).isEmpty();
  }

  Attempt judged(JsonValue answer, JsonValue given) {
    List<PlacedError> intrusions = hostFilled.intrusions(given);
    if (!intrusions.isEmpty()) {
      return new Attempt(answer, given, given, () -> rejection(intrusions, answer));
    }
    hostFilled.requireAll(options.hostValues());
    JsonValue filled = hostFilled.fill(given, options.hostValues());
    if (schema.evaluator().check(filled, options.revealKeys(), budget)
        instanceof Verdict.Rejected rejected) {
      return new Attempt(
          answer,
          given,
          filled,
          () -> {
            Verdict.Rejected reworded =
                checks.reworded(rejected, given, options.revealKeys(), budget);
            return options.feedback()
                ? withFeedback(reworded, checks.tellable(given, filled, budget), answer)
                : reworded;
          });
    }
    List<PlacedError> undeclared = undeclared(given, answer);
    return new Attempt(
        answer, given, filled, undeclared.isEmpty() ? null : () -> rejection(undeclared, answer));
  }

  private Verdict rejection(List<PlacedError> faults, JsonValue answer) {
    Verdict.Rejected rejected = PlacedError.rejection(faults, reader.limits());
    return options.feedback()
        ? withFeedback(rejected, faults.subList(0, rejected.errors().size()), answer)
        : rejected;
  }

  /** The answer is null when encoding, which holds its result to the vendor's schema anyway. */
  private List<PlacedError> undeclared(JsonValue given, @Nullable JsonValue answer) {
    if (codec == null) {
      return List.of();
    }
    LoadedSchema seen = codec.vendorSchema();
    return UndeclaredMembers.in(
        given,
        checks.shown().evaluator(),
        codec.undeclared(),
        () -> answer == null || seen == null || seen.evaluator().accepts(answer, budget),
        options.revealKeys(),
        budget);
  }

  /** Whether the instance is just what was sent, so that an acceptance need not return it. */
  private boolean takesAsSent() {
    return codec == null
        && !options.repair()
        && hostFilled.isEmpty()
        && options.hostValues().isEmpty();
  }

  public Verdict encode(JsonValue instance) {
    if (codec == null) {
      throw new TenonException(Code.INVALID_REQUEST, "encoding needs a \"profile\"");
    }
    if (schema.evaluator().check(instance, options.revealKeys(), budget)
        instanceof Verdict.Rejected rejected) {
      return rejected;
    }
    try {
      JsonValue given = hostFilled.strip(instance);
      List<PlacedError> undeclared = undeclared(given, null);
      if (!undeclared.isEmpty()) {
        throw new CodecException(
            undeclared.get(0).place(),
            "is not declared in the schema, so it would be rejected in an answer");
      }
      return new Verdict.Accepted(codec.encode(given, reader, budget), null);
    } catch (CodecException e) {
      return new Verdict.Rejected(
          new Violation(
              Code.NOT_EXPRESSIBLE,
              e.place().pointer(options.revealKeys()),
              String.valueOf(e.getMessage())));
    }
  }

  private Verdict.Rejected rejection(Code code, Place place, String message, JsonValue answer) {
    Violation error = new Violation(code, place.pointer(options.revealKeys()), message);
    Verdict.Rejected rejected = new Verdict.Rejected(error);
    return options.feedback()
        ? withFeedback(rejected, List.of(new PlacedError(place, error)), answer)
        : rejected;
  }

  private Verdict.Rejected withFeedback(
      Verdict.Rejected rejected, List<PlacedError> findings, JsonValue answer) {
    return Feedback.attach(rejected, findings, answer, codec, options);
  }
}

package dev.tenon.registration;

import static dev.tenon.api.Contract.VERSION_MEMBER;
import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Case;
import dev.tenon.api.JsonValues;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.PreparedMigration;
import dev.tenon.api.Release;
import dev.tenon.api.Review;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tries whether the data of the withdrawn versions that a new one passes over can reach it. A
 * failure is reported and not refused: barring such data is often why a version was withdrawn.
 */
record WithdrawnDataCheck(RegistryState write, Tenon engine) {

  /** The gate does not count undeclared members as a break. */
  private static final Set<Case.Kind> UNDECLARED =
      Set.of(Case.Kind.UNKNOWN_MEMBER, Case.Kind.BRANCH_WITH_EXTRA_MEMBER);

  /** The gate's review of a contract that follows this version, with what is found here. */
  Review addTo(Review review, History history, int follows, JsonObject contract) {
    if (history.newest().orElseThrow().version() == follows) {
      return review;
    }
    Review result = review;
    try {
      List<Release> releases = new ArrayList<>();
      for (Entry each : history.versions()) {
        StoredVersion stored = new StoredVersion(each, forTrial(write.contract(each)), engine);
        AdmittedContract version =
            each.version() > follows ? stored.admit() : stored.admitAsSource();
        releases.add(new Release(version, each.follows(), each.withdrawn()));
      }
      List<Release> skipped = releases.stream().filter(each -> each.number() > follows).toList();
      releases.add(new Release(engine.admit(forTrial(contract)), follows, false));
      for (Release each : skipped) {
        Optional<Review.Stranded> stranded = stranded(each, releases);
        if (stranded.isPresent()) {
          String words =
              "some data of withdrawn version " + each.number() + " cannot reach this one";
          result = noting(result, words, requireNonNullElse(result.stranded(), stranded.get()));
        }
      }
      return result;
    } catch (TenonException e) {
      String words = "the withdrawn versions' data could not be tried: " + e.problem().detail();
      return noting(result, words, result.stranded());
    }
  }

  private Optional<Review.Stranded> stranded(Release from, List<Release> releases) {
    PreparedMigration way =
        engine.migrations(releases, new MigrateOptions(from.number(), true, true));
    for (Case each : from.contract().cases().cases()) {
      if (each.valid() && !UNDECLARED.contains(each.kind())) {
        JsonValue instance =
            each.instance() instanceof JsonObject object && object.containsKey(VERSION_MEMBER)
                ? JsonValues.JSON
                    .createObjectBuilder(object)
                    .add(VERSION_MEMBER, from.number())
                    .build()
                : each.instance();
        if (way.migrate(instance) instanceof Verdict.Rejected rejection
            && rejection.stage() != Verdict.Stage.SOURCE) {
          return Optional.of(new Review.Stranded(instance, rejection));
        }
      }
    }
    return Optional.empty();
  }

  /** Rules never run on generated instances, and a last day can be lifted. */
  private static JsonObject forTrial(JsonObject contract) {
    return JsonValues.JSON
        .createObjectBuilder(contract)
        .remove("rules")
        .remove("readableUntil")
        .build();
  }

  private static Review noting(Review review, String words, Review.@Nullable Stranded stranded) {
    return new Review(
        review.decision(),
        review.detail() + "; " + words,
        review.tried(),
        stranded,
        review.dropped(),
        review.diff());
  }
}

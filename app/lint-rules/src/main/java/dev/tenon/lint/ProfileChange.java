package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;

import dev.tenon.api.Change;
import dev.tenon.api.CompileResult;
import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.Place;

/** What each profile that was asked for would relax or narrow. */
public final class ProfileChange implements LintRule {
  @Override
  public String id() {
    return "profile-change";
  }

  @Override
  public boolean needsProfiles() {
    return true;
  }

  @Override
  public void check(LintContext context) {
    for (CompileResult result : context.compiled()) {
      String profile = result.profile().id();
      for (Change change : result.changes()) {
        if (change.effect() == Change.Effect.RELAXED) {
          context.report(
              INFO,
              pointer(change),
              profile + " relaxes this: " + change.message(),
              "Validate every answer, and send the feedback of a rejection back to the model.");
        } else if (change.effect() == Change.Effect.NARROWED) {
          context.report(
              INFO,
              pointer(change),
              profile + " narrows this: " + change.message(),
              "If the model needs the values that it loses, declare them in the schema.");
        }
      }
    }
  }

  /** A change's place is in the schema or else, after its URI, in a resource. */
  private static String pointer(Change change) {
    String place = change.pointer();
    int fragment = place.indexOf('#');
    return place.startsWith("/") || fragment < 0
        ? "/schema" + place
        : "/resources/"
            + Place.escape(place.substring(0, fragment))
            + place.substring(fragment + 1);
  }
}

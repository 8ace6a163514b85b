package dev.tenon.engine.model.evaluate;

import dev.tenon.api.JsonValues;
import dev.tenon.engine.base.text.Spelling;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Words the error for a key that a closed object has no room for. */
final class ExtraKeyErrors {
  private final Schema schema;
  private final String keyword;
  private final ErrorTemplate bare;
  private @Nullable Offer offer;

  private record Offer(Spelling names, ErrorTemplate removal) {}

  ExtraKeyErrors(Schema schema, String keyword) {
    this.schema = schema;
    this.keyword = keyword;
    this.bare = new ErrorTemplate(schema, keyword, () -> removal(schema, Set.of()));
  }

  /** The declared names are the same at each call. */
  ErrorTemplate about(String key, Set<String> declared, Evaluation run) {
    Offer known = offer;
    if (known == null) {
      String removal = removal(schema, declared);
      known = new Offer(new Spelling(declared), new ErrorTemplate(schema, keyword, () -> removal));
      offer = known;
    }
    String nearest = run.maySuggest() ? known.names.nearest(key).orElse(null) : null;
    return nearest == null
        ? known.removal
        : new ErrorTemplate(schema, keyword, () -> suggestion(nearest));
  }

  /** For a key that is declared, but only in a subschema that does not apply. */
  ErrorTemplate misplaced() {
    return bare;
  }

  static String suggestion(String meant) {
    return "is not an allowed member; did you mean " + JsonValues.quote(meant) + "?";
  }

  static String removal(Schema schema, Set<String> names) {
    List<String> allowed = new ArrayList<>();
    if (!names.isEmpty()) {
      allowed.add(Wording.names(names, "or"));
    }
    for (Keywords.PatternProperty each : schema.keywords().objects().patterns()) {
      allowed.add("a key that matches " + Wording.shortened(each.pattern().source()));
    }
    return "is not an allowed member; remove it"
        + (allowed.isEmpty() ? "" : " or use " + Wording.list(allowed, "or"));
  }
}

package dev.tenon.engine.model.admit;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Limits;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.evaluate.Evaluator;
import dev.tenon.engine.model.schema.Dialect;
import dev.tenon.engine.model.schema.Draft;
import dev.tenon.engine.model.schema.MetaSchemas;
import dev.tenon.engine.model.schema.SchemaInspector;
import dev.tenon.engine.model.schema.SchemaSource;
import io.vertx.json.schema.JsonSchema;
import io.vertx.json.schema.JsonSchemaOptions;
import io.vertx.json.schema.Validator;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What a meta-schema demands of one keyword, as Vert.x judges it. Going keyword by keyword keeps
 * its recursion shallow, lets dialects mix, and locates each fault in the author's own text.
 */
final class MetaSchemaKeyword {
  /** Vert.x compares the items of a list pairwise, so longer lists go to the evaluator alone. */
  private static final int LONGEST_LIST = 100;

  /** No meta-schema looks deeper into a keyword's value than this. */
  private static final int DEPTH = 3;

  /** A subschema's own members can give it millions of outlines, and these are kept for good. */
  static final int MOST_OUTLINES = 256;

  private static final Map<Draft, Map<String, Optional<MetaSchemaKeyword>>> RULES =
      new EnumMap<>(Draft.class);
  private static final Map<String, Optional<MetaSchemaKeyword>> LENIENT = new ConcurrentHashMap<>();

  private static final Map<Draft, Map<String, JsonValue>> STANDARD = new ConcurrentHashMap<>();

  static {
    for (Draft draft : Draft.values()) {
      RULES.put(draft, new ConcurrentHashMap<>());
    }
  }

  private final JsonValue rule;
  private final Draft draft;
  private final Validator vertx;
  private final ValueOutline outlines;

  /**
   * The outlines of the values that Vert.x has passed. Asking it about every value takes longer
   * than all the rest of a first compile.
   */
  final Set<Long> passed = ConcurrentHashMap.newKeySet();

  private volatile @Nullable Evaluator exact;

  private MetaSchemaKeyword(JsonValue rule, Draft draft) {
    // One rule of Draft 4 has a boolean exclusiveMinimum. All others read the same in any draft.
    JsonSchemaOptions options =
        new JsonSchemaOptions()
            .setBaseUri("https://json-schema.org/")
            .setDraft(
                draft == Draft.DRAFT_4
                    ? io.vertx.json.schema.Draft.DRAFT4
                    : io.vertx.json.schema.Draft.DRAFT7);
    this.vertx =
        Validator.create(
            JsonSchema.of((io.vertx.core.json.JsonObject) toVertx(rule, Integer.MAX_VALUE)),
            options);
    this.outlines = new ValueOutline(rule);
    this.rule = rule;
    this.draft = draft;
  }

  /** Compiled on first use, since few good contracts need it. */
  private Evaluator exact() {
    Evaluator known = exact;
    if (known == null) {
      SchemaSource source =
          new SchemaSource(rule, "", draft.uri(), false, JsonValue.EMPTY_JSON_OBJECT);
      Budget budget = new Budget(Limits.DEFAULTS.work());
      known =
          LoadedSchema.load(source, SchemaInspector.TRUSTING, Limits.DEFAULTS, budget).evaluator();
      exact = known;
    }
    return known;
  }

  /** The rule for a keyword that the dialect knows, unless it may have any value. */
  static Optional<MetaSchemaKeyword> of(Dialect dialect, String keyword) {
    Draft draft = dialect.draft();
    var rules = dialect.lenient() ? LENIENT : requireNonNull(RULES.get(draft));
    return rules.computeIfAbsent(
        keyword,
        key ->
            Optional.ofNullable(dialect.lenient() ? lenient(key) : standard(draft, key))
                .filter(JsonObject.class::isInstance)
                .map(rule -> new MetaSchemaKeyword(rule, draft)));
  }

  private static @Nullable JsonValue standard(Draft draft, String keyword) {
    return STANDARD.computeIfAbsent(draft, MetaSchemas::keywords).get(keyword);
  }

  /** With no dialect declared, the older spellings pass, and so do notes that no draft enforces. */
  private static @Nullable JsonValue lenient(String keyword) {
    return switch (keyword) {
      case "$id", "items", "additionalItems" -> standard(Draft.DRAFT_7, keyword);
      case "exclusiveMinimum", "exclusiveMaximum" ->
          Trees.object().add("type", Trees.strings(List.of("number", "boolean"))).build();
      case "nullable" -> Trees.object().add("type", "boolean").build();
      case "examples", "deprecated", "readOnly", "writeOnly" -> null;
      default -> standard(Draft.DRAFT_2020_12, keyword);
    };
  }

  /** The first fault. The evaluator words it, and judges what Vert.x cannot. */
  Optional<Violation> check(JsonValue value, Budget budget) {
    long outline = outlines.of(value);
    if (passed.contains(outline)) {
      return Optional.empty();
    }
    if (suitsVertx(value, DEPTH)
        && Boolean.TRUE.equals(vertx.validate(toVertx(value, DEPTH)).getValid())) {
      if (outline != ValueOutline.NONE && passed.size() < MOST_OUTLINES) {
        passed.add(outline);
      }
      return Optional.empty();
    }
    return exact().check(value, true, budget) instanceof Verdict.Rejected rejected
        ? Optional.of(rejected.errors().get(0))
        : Optional.empty();
  }

  /** Whether it has no long list, and no number that a double would change. */
  private static boolean suitsVertx(JsonValue value, int depth) {
    if (value instanceof JsonNumber number) {
      BigDecimal exact = number.bigDecimalValue();
      double rounded = exact.doubleValue();
      return Double.isFinite(rounded) && BigDecimal.valueOf(rounded).compareTo(exact) == 0;
    }
    if (depth > 1 && value instanceof JsonArray list) {
      return list.size() <= LONGEST_LIST
          && list.stream().allMatch(item -> suitsVertx(item, depth - 1));
    }
    return depth == 1
        || !(value instanceof JsonObject members)
        || members.values().stream().allMatch(member -> suitsVertx(member, depth - 1));
  }

  private static @Nullable Object toVertx(JsonValue value, int depth) {
    return switch (Kind.of(value)) {
      case OBJECT -> {
        io.vertx.core.json.JsonObject object = new io.vertx.core.json.JsonObject();
        if (depth > 1) {
          value
              .asJsonObject()
              .forEach((key, member) -> object.put(key, toVertx(member, depth - 1)));
        }
        yield object;
      }
      case ARRAY -> {
        io.vertx.core.json.JsonArray array = new io.vertx.core.json.JsonArray();
        if (depth > 1) {
          value.asJsonArray().forEach(item -> array.add(toVertx(item, depth - 1)));
        }
        yield array;
      }
      case STRING -> ((JsonString) value).getString();
      case NUMBER -> ((JsonNumber) value).bigDecimalValue().doubleValue();
      case BOOLEAN -> value.equals(JsonValue.TRUE);
      case NULL -> null;
    };
  }
}

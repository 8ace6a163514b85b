package dev.tenon.engine.verdict.validate;

import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict.Slip;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.ObjectBuilder;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.text.Spelling;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.shape.ChildTerms;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import dev.tenon.engine.model.shape.Variant;
import dev.tenon.spi.Place;
import jakarta.json.JsonArray;
import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Mends the values that no branch of a schema could accept, where they have one meaning. */
final class ValueRepairer {
  /** A failed parse costs an exception. */
  private static final int STEPS_PER_PARSE = 500;

  private static final Pattern SEPARATOR = Pattern.compile("[,;\\n]");
  private static final Pattern WRAPPER =
      Pattern.compile(
          "(?i)(?:tool_?)?(?:arguments|args|kwargs|inputs?|parameters|params|properties|output|result|response|answer|json)");

  /** Such a key may turn the meaning of what it holds around. */
  private static final Pattern NEGATION =
      Pattern.compile(
          "(?i)^\\W?(?:not?|nor|ne)(?:$|_)|exclu|except|without|unless|ignore|skip|error");

  private final Term root;
  private final JsonReader reader;
  private final Budget budget;
  private final Generator judge;
  private final TypeInference typing;

  ValueRepairer(LoadedSchema schema, JsonReader reader, Budget budget) {
    this.root = Term.of(schema.root());
    this.reader = reader;
    this.budget = budget;
    this.judge = new Generator(List.of(schema), budget);
    this.typing = judge.typing();
  }

  JsonValue repair(JsonValue value, RepairLog log) {
    return repair(value, root, Place.ROOT, true, log);
  }

  /**
   * What stands in a list of one, or under one key that is not declared and is no misspelling.
   * Where no member is required, nearly any object would pass, so the key must be a usual one.
   */
  @Nullable JsonValue unwrapped(JsonValue answer, String toolName) {
    if (answer instanceof JsonArray list) {
      return list.size() == 1 && !typing.allowed(root).has(Kind.ARRAY) ? list.get(0) : null;
    }
    if (!(answer instanceof JsonObject object) || object.size() != 1) {
      return null;
    }
    Map.Entry<String, JsonValue> only = object.entrySet().iterator().next();
    Set<String> named = named(variant(root));
    String key = only.getKey();
    boolean isUsual = key.equals(toolName) || WRAPPER.matcher(key).matches();
    boolean isRecognisable =
        !typing.allowed(root).has(Kind.OBJECT) || !variant(root).required().isEmpty();
    return (isUsual || (isRecognisable && !NEGATION.matcher(key).find()))
            && !named.contains(key)
            && Spelling.nearest(key, named).isEmpty()
        ? only.getValue()
        : null;
  }

  private JsonValue repair(JsonValue sent, Term term, Place place, boolean mayWrap, RepairLog log) {
    if (term.isAny()) {
      return sent;
    }
    Types allowed = typing.allowed(term);
    JsonValue value = sent;
    if (sent instanceof JsonString text && !allowed.has(Kind.STRING)) {
      JsonValue parsed = parsed(text.getString());
      value =
          parsed != null && allowed.allows(parsed) ? log.add(Slip.JSON_TEXT, place, parsed) : sent;
    }
    if (!allowed.has(Kind.of(value))) {
      return mayWrap && allowed.has(Kind.ARRAY) ? listed(value, term, place, log) : value;
    }
    if (Kind.of(value).isContainer()) {
      int before = log.size();
      JsonValue copy =
          value instanceof JsonObject object
              ? members(object, term, place, log)
              : items(value.asJsonArray(), term, place, log);
      // Several readings of a large answer share all that they leave alone.
      return log.size() == before ? value : copy;
    }
    return value instanceof JsonNumber number && !allowed.hasFractions()
        ? Respeller.whole(number, place, log)
        : value;
  }

  private JsonValue items(JsonArray array, Term term, Place place, RepairLog log) {
    JsonArrayBuilder items = Trees.array();
    for (int index = 0; index < array.size(); index++) {
      // An item is not put in a list: [1, 2] could be [[1], [2]] or [[1, 2]].
      items.add(repair(array.get(index), item(term, index), place.item(index), false, log));
    }
    return items.build();
  }

  private JsonValue members(JsonObject object, Term term, Place place, RepairLog log) {
    Variant variant = variant(term);
    Set<String> named = named(variant);
    Set<String> required =
        object.values().stream().anyMatch(ValueRepairer::isPlaceholder)
            ? variant.required()
            : Set.of();
    ObjectBuilder members = new ObjectBuilder(object.size());
    object.forEach(
        (key, member) -> {
          Term own = ChildTerms.toMember(key, true, typing, budget).from(term);
          Place at = named.contains(key) ? place.member(key) : place.entry(key);
          if (isPlaceholder(member)
              && named.contains(key)
              && !required.contains(key)
              && !judge.accepts(own, member)) {
            JsonValue unused = log.add(Slip.PLACEHOLDER, at, JsonValue.NULL);
          } else {
            members.add(key, repair(member, own, at, true, log));
          }
        });
    return members.build();
  }

  /** The value in a list, if that list is valid. Otherwise the error should be about the value. */
  private JsonValue listed(JsonValue value, Term list, Place place, RepairLog log) {
    Term item = item(list, 0);
    if (isPlaceholder(value) || mayBeSeveral(value, item)) {
      return value;
    }
    RepairLog inner = new RepairLog();
    JsonValue wrapped = Trees.array(List.of(repair(value, item, place, false, inner)));
    if (!judge.accepts(list, wrapped)) {
      return value;
    }
    log.addAll(inner, UnaryOperator.identity());
    return log.add(Slip.SINGLE_ITEM, place, wrapped);
  }

  /**
   * An object with none of an item's members may be a wrapper around the list, or a map of items.
   */
  private boolean mayBeSeveral(JsonValue value, Term item) {
    if (value instanceof JsonObject object) {
      return Collections.disjoint(named(variant(item)), object.keySet());
    }
    return value instanceof JsonString text
        && typing.literals(item) == null
        && (SEPARATOR.matcher(text.getString()).find()
            || (typing.allowed(item).has(Kind.STRING)
                && !TextRepairer.isBareWord(text.getString())));
  }

  private @Nullable JsonValue parsed(String text) {
    budget.spend((long) STEPS_PER_PARSE + text.length());
    boolean isBoolean = text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false");
    try {
      return reader.readLoosely(JsonValues.utf8(isBoolean ? text.toLowerCase(Locale.ROOT) : text));
    } catch (TenonException e) {
      // It stays a string, and validation says what belongs there.
      return null;
    }
  }

  private static boolean isPlaceholder(JsonValue value) {
    return Trees.isNull(value) || (value instanceof JsonString text && text.getString().isEmpty());
  }

  private Term item(Term list, int index) {
    return ChildTerms.toItem(index, true, typing, budget).from(list);
  }

  static Variant variant(Term object) {
    return new Variant(Kind.OBJECT, object, Choice.in(object), List.of());
  }

  private Set<String> named(Variant object) {
    return named(object, budget);
  }

  /** The keys that any branch spells out, and that a pointer may therefore show. */
  static Set<String> named(Variant object, Budget budget) {
    Set<String> named = new HashSet<>();
    for (Schema part : object.parts()) {
      named.addAll(part.keywords().objects().named());
    }
    budget.spend(named.size());
    return named;
  }
}

package dev.tenon.engine.verdict.validate;

import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict.Slip;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.text.Spelling;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import dev.tenon.spi.Place;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Mends the values that no branch of a schema could accept, where they have one meaning. */
final class ValueRepairer {
  private static final Pattern SEPARATOR = Pattern.compile("[,;\\n]");

  /** Words that say nothing about what they hold. Any other key may be a tool, or a condition. */
  private static final Pattern WRAPPER =
      Pattern.compile(
          "(?i)(?:(?:tool|function|action)_?)?(?:arguments|args|kwargs|inputs?|parameters|params|properties"
              + "|output|results?|response|answer|json|data|payload|values?|items)");

  private final Term root;
  private final JsonReader reader;
  private final Budget budget;
  private final Generator judge;
  private final TypeInference typing;
  private final ChildRewrite children;

  ValueRepairer(LoadedSchema schema, JsonReader reader, Budget budget) {
    this.root = Term.of(schema.root());
    this.reader = reader;
    this.budget = budget;
    this.judge = new Generator(List.of(schema), budget);
    this.typing = judge.typing();
    this.children = new ChildRewrite(typing, budget);
  }

  JsonValue repair(JsonValue value, RepairLog log) {
    // A string in place of the whole answer may be prose, so it is no item.
    return repair(value, root, Place.ROOT, !(value instanceof JsonString), log);
  }

  /**
   * What stands in a list of one, or under one key that is a usual word or the tool's name. The
   * tool's name may also stand beside that key, as it does in a whole call.
   */
  @Nullable JsonValue unwrapped(JsonValue answer, WrapperNames names) {
    if (answer instanceof JsonArray list) {
      return list.size() == 1 && !typing.allowed(root).has(Kind.ARRAY) ? list.get(0) : null;
    }
    if (!(answer instanceof JsonObject object) || object.size() > 2) {
      return null;
    }
    Set<String> named = children.named(root);
    List<String> keys = new ArrayList<>(object.keySet());
    if (names.isOwn(object.getString("name", "")) && !named.contains("name")) {
      keys.remove("name");
    }
    if (keys.size() != 1) {
      return null;
    }
    String key = keys.get(0);
    boolean isWrapper =
        names.isOwn(key) || (WRAPPER.matcher(key).matches() && !names.inSet().test(key));
    return isWrapper && !named.contains(key) && Spelling.nearest(key, named).isEmpty()
        ? object.get(key)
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
    if (value instanceof JsonNumber number && !allowed.hasFractions()) {
      return Respeller.whole(number, place, log);
    }
    Set<String> optional =
        value instanceof JsonObject object
                && object.values().stream().anyMatch(ValueRepairer::isPlaceholder)
            ? children.optional(term)
            : Set.of();
    return children.of(value, term, place, child -> repair(child, optional, log));
  }

  private @Nullable JsonValue repair(
      ChildRewrite.Child child, Set<String> optional, RepairLog log) {
    String key = child.key();
    if (key != null
        && optional.contains(key)
        && isPlaceholder(child.value())
        && !judge.accepts(child.term(), child.value())) {
      log.drop(child.place());
      return null;
    }
    // An item is not put in a list: [1, 2] could be [[1], [2]] or [[1, 2]].
    return repair(child.value(), child.term(), child.place(), key != null, log);
  }

  /** The value in a list, if that list is valid. Otherwise the error should be about the value. */
  private JsonValue listed(JsonValue value, Term list, Place place, RepairLog log) {
    Term item = children.item(list, 0);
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
      return Collections.disjoint(children.named(item), object.keySet());
    }
    return value instanceof JsonString text
        && typing.literals(item) == null
        && (SEPARATOR.matcher(text.getString()).find()
            || (typing.allowed(item).has(Kind.STRING)
                && !TextRepairer.isBareWord(text.getString())));
  }

  private @Nullable JsonValue parsed(String text) {
    budget.spend((long) JsonReader.STEPS_PER_FAILURE + text.length());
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
}

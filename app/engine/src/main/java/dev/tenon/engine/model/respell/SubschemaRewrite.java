package dev.tenon.engine.model.respell;

import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Location;
import dev.tenon.engine.model.schema.SubschemaKeywords;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Edits each subschema, from the root down. Data and the names of properties are never visited.
 *
 * @param step edits one subschema, and says whether to go on to those inside it
 */
@SuppressWarnings("ReferenceEquality") // What needs no edit comes back as the same object.
record SubschemaRewrite(ReadingLog log, Predicate<SchemaEdit> step) {
  private static final Set<String> OF_LISTS = Set.of("allOf", "anyOf", "oneOf", "prefixItems");

  JsonValue of(JsonValue root) {
    return schema(root, Location.root(""), "");
  }

  private JsonValue schema(JsonValue value, Location at, String holder) {
    log.budget.spend(20);
    if (!(value instanceof JsonObject text)) {
      // The lists in "dependencies" name members.
      return holder.equals("dependencies") ? value : asObject(value, at);
    }
    SchemaEdit edit = new SchemaEdit(text, at, holder, log);
    if (step.test(edit)) {
      edit.forEach((keyword, old) -> replace(edit, keyword, old, inside(edit, keyword, old)));
    }
    return edit.build();
  }

  private JsonValue inside(SchemaEdit parent, String keyword, JsonValue value) {
    if (SubschemaKeywords.OF_MAPS.contains(keyword)) {
      return map(value, parent.at.child(keyword));
    }
    if (keyword.equals("dependentRequired")) {
      return asObject(value, parent.at.child(keyword));
    }
    if (keyword.equals("components")
        && value instanceof JsonObject parts
        && parts.get("schemas") instanceof JsonObject schemas) {
      JsonValue read = map(schemas, parent.at.child(keyword).child("schemas"));
      return read == schemas
          ? value
          : Trees.JSON.createObjectBuilder(parts).add("schemas", read).build();
    }
    if (!SubschemaKeywords.OF_SCHEMAS.contains(keyword)) {
      return value;
    }
    return value instanceof JsonArray list && (OF_LISTS.contains(keyword) || !list.isEmpty())
        ? list(list, parent.at.child(keyword))
        : schema(value, parent.at.child(keyword), keyword);
  }

  private JsonValue list(JsonArray schemas, Location at) {
    List<JsonValue> read = new ArrayList<>(schemas.size());
    boolean changed = false;
    for (JsonValue each : schemas) {
      JsonValue item = schema(each, at.child(Integer.toString(read.size())), at.token());
      changed |= item != each;
      read.add(item);
    }
    return changed ? Trees.array(read) : schemas;
  }

  private JsonValue map(JsonValue value, Location at) {
    if (!(value instanceof JsonObject schemas)) {
      return asObject(value, at);
    }
    SchemaEdit edit = new SchemaEdit(schemas, at, "", log);
    edit.forEach((name, old) -> replace(edit, name, old, schema(old, at.child(name), at.token())));
    return edit.build();
  }

  /** PHP has one empty value for both. */
  private JsonValue asObject(JsonValue value, Location at) {
    if (value instanceof JsonArray list && list.isEmpty()) {
      log.add(at, "[] is read as {}");
      return JsonValue.EMPTY_JSON_OBJECT;
    }
    return value;
  }

  private static void replace(SchemaEdit edit, String key, JsonValue old, JsonValue read) {
    if (read != old) {
      edit.put(key, read);
    }
  }
}

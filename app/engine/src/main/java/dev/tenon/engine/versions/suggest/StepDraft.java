package dev.tenon.engine.versions.suggest;

import dev.tenon.api.JsonValues;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The steps for the instance, or for the items of one container, and the notes for the author.
 *
 * @param base where the steps' paths start, with {@code *} for every item or entry
 * @param todo shared by all the drafts of one suggestion
 */
record StepDraft(String base, List<JsonObject> steps, Set<String> todo) {
  /** An empty draft for the values that lie here, from this one's base. */
  StepDraft at(String path) {
    return new StepDraft(base + path, new ArrayList<>(), todo);
  }

  void step(String op, String path) {
    steps.add(Trees.object().add("op", op).add("path", path).build());
  }

  void step(String op, String path, String member, JsonValue value) {
    steps.add(Trees.object().add("op", op).add("path", path).add(member, value).build());
  }

  void move(String from, String path) {
    steps.add(Trees.object().add("op", "move").add("from", from).add("path", path).build());
  }

  /** A path as a note names it. */
  String shown(String path) {
    return JsonValues.quote(base + path);
  }

  void note(String path, String rest) {
    todo.add(shown(path) + " " + rest);
  }
}

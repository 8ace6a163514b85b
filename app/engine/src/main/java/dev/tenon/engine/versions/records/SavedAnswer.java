package dev.tenon.engine.versions.records;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.Pointers;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.SourceReader;
import jakarta.json.JsonArray;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.List;

/**
 * Rolls back a migration's answer. JSON-P's own patch would not do: it copies a container for each
 * operation, tells 1.0 from 1, and quotes the data when it fails.
 */
public final class SavedAnswer {
  private SavedAnswer() {}

  public static Verdict rollback(byte[] text, Limits limits) {
    JsonValue answer = SourceReader.readCompact(text, new JsonReader(limits));
    JsonValue instance = Pointers.step(answer, "instance");
    if (instance == null || !(Pointers.step(answer, "rollback") instanceof JsonArray patch)) {
      return rejection(
          "",
          text(answer, "status").equals("rejected")
              ? "this record was never migrated, so there is nothing to roll back"
              : "this is not a migration's full answer, with instance and rollback");
    }
    EditableTree tree = new EditableTree(instance);
    for (int index = 0; index < patch.size(); index++) {
      if (!apply(patch.get(index), tree)) {
        // The operation's own path may hold keys that are data.
        return rejection(
            "/rollback/" + index,
            text(patch.get(index), "op").equals("test")
                ? "the instance was edited after its migration"
                : "the operation does not fit the instance, or is none that a migration writes");
      }
    }
    return new Verdict.Accepted(tree.build(), null);
  }

  private static boolean apply(JsonValue operation, EditableTree tree) {
    JsonValue value = Pointers.step(operation, "value");
    List<String> path =
        Pointers.step(operation, "path") instanceof JsonString pointer
            ? Pointers.parse(pointer.getString()).orElse(null)
            : null;
    if (path == null) {
      return false;
    }
    return switch (text(operation, "op")) {
      case "test" -> {
        EditableTree found = tree.at(path);
        yield found != null && JsonValues.same(found.build(), value);
      }
      case "replace" -> value != null && tree.replace(path, value);
      case "add" -> value != null && tree.setMember(path, value);
      case "remove" -> tree.setMember(path, null);
      default -> false;
    };
  }

  private static String text(JsonValue object, String key) {
    return Pointers.step(object, key) instanceof JsonString text ? text.getString() : "";
  }

  private static Verdict rejection(String pointer, String message) {
    return new Verdict.Rejected(new Violation(Code.MIGRATION_FAILED, pointer, message));
  }
}

package dev.tenon.engine.model.schema;

import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which branches of a union list each value at one place, such as a member that tags them. */
public final class TagValues<B> {
  private final List<JsonValue> values = new ArrayList<>();
  private final Map<String, List<B>> owners = new HashMap<>();
  private final List<B> silent = new ArrayList<>();
  private boolean isShared;

  private TagValues() {}

  /** The function gives null for a branch that lists nothing, and so allows any value. */
  public static <B> TagValues<B> of(
      List<B> branches, Function<B, @Nullable List<JsonValue>> listed) {
    TagValues<B> tag = new TagValues<>();
    branches.forEach(branch -> tag.add(branch, listed.apply(branch)));
    return tag;
  }

  /** Whether every branch lists values, and no two list the same. */
  public static <B> boolean areDistinct(
      List<B> branches, Function<B, @Nullable List<JsonValue>> listed) {
    TagValues<B> tag = new TagValues<>();
    for (B branch : branches) {
      tag.add(branch, listed.apply(branch));
      if (tag.isShared || !tag.silent.isEmpty()) {
        return false;
      }
    }
    return true;
  }

  private void add(B branch, @Nullable List<JsonValue> listed) {
    if (listed == null) {
      silent.add(branch);
      return;
    }
    Map<String, JsonValue> own = new LinkedHashMap<>();
    listed.forEach(value -> own.putIfAbsent(Trees.key(value), value));
    own.forEach(
        (key, value) -> {
          List<B> sharing = owners.computeIfAbsent(key, absent -> new ArrayList<>());
          if (sharing.isEmpty()) {
            values.add(value);
          }
          isShared |= !sharing.isEmpty();
          sharing.add(branch);
        });
  }

  /** Every value that some branch lists. */
  public List<JsonValue> values() {
    return values;
  }

  public List<B> listing(JsonValue value) {
    return owners.getOrDefault(Trees.key(value), List.of());
  }

  /** The branches that list no values. */
  public List<B> silent() {
    return silent;
  }
}

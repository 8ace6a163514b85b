package dev.tenon.api;

import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** RFC 6901 pointers. */
public final class Pointers {
  private static final Pattern BAD_ESCAPE = Pattern.compile("~(?![01])");
  private static final Pattern INDEX = Pattern.compile("0|[1-9][0-9]{0,8}");

  private Pointers() {}

  public static String child(String pointer, String key) {
    return pointer + '/' + key.replace("~", "~0").replace("/", "~1");
  }

  /** The unescaped tokens, or nothing if the text is no pointer. */
  public static Optional<List<String>> parse(String pointer) {
    boolean escapes = pointer.indexOf('~') >= 0;
    if ((!pointer.isEmpty() && pointer.charAt(0) != '/')
        || (escapes && BAD_ESCAPE.matcher(pointer).find())) {
      return Optional.empty();
    }
    String[] tokens = pointer.isEmpty() ? new String[0] : pointer.substring(1).split("/", -1);
    for (int index = 0; escapes && index < tokens.length; index++) {
      tokens[index] = tokens[index].replace("~1", "/").replace("~0", "~");
    }
    return Optional.of(Collections.unmodifiableList(Arrays.asList(tokens)));
  }

  public static boolean isIndex(String token) {
    return INDEX.matcher(token).matches();
  }

  /** The value that these tokens lead to, if there is one. */
  public static @Nullable JsonValue follow(JsonValue root, List<String> tokens) {
    JsonValue reached = root;
    for (String token : tokens) {
      reached = step(reached, token);
    }
    return reached;
  }

  /** The member or item that one token names, if there is one. */
  public static @Nullable JsonValue step(@Nullable JsonValue parent, String token) {
    if (parent instanceof JsonArray array && isIndex(token)) {
      int index = Integer.parseInt(token);
      return index < array.size() ? array.get(index) : null;
    }
    return parent instanceof JsonObject object ? object.get(token) : null;
  }
}

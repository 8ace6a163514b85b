package dev.tenon.engine.model.respell;

import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a programming language's type, such as {@code List[str]}, into a schema. */
final class TypeExpression {
  /** This also bounds the depth of the recursion. */
  private static final int MAX_LENGTH = 500;

  private static final JsonObject ANY = JsonValue.EMPTY_JSON_OBJECT;
  private static final Pattern PYTHON_CLASS = Pattern.compile("^<class '(\\w+)'>$");
  private static final Pattern MODULE = Pattern.compile("^(?:typing|collections\\.abc)\\.");
  private static final Pattern TOKEN =
      Pattern.compile("\\[]|-?[\\w.]+|'[^'\\\\]*'|\"[^\"\\\\]*\"|\\S");

  private final Deque<String> tokens = new ArrayDeque<>();
  private final String tupleKeyword;
  private boolean isUnderstood = true;

  private TypeExpression(String text, String tupleKeyword) {
    this.tupleKeyword = tupleKeyword;
    TOKEN.matcher(text).results().map(MatchResult::group).forEach(tokens::add);
  }

  /**
   * Null if any part is unknown or has two meanings.
   *
   * @param tupleKeyword the dialect's keyword for a list of item schemas
   */
  static @Nullable JsonObject parse(String text, String tupleKeyword) {
    if (text.length() > MAX_LENGTH) {
      return null;
    }
    TypeExpression parser =
        new TypeExpression(PYTHON_CLASS.matcher(text).replaceFirst("$1"), tupleKeyword);
    JsonObject schema = text.isEmpty() ? ANY : parser.union();
    return parser.isUnderstood && parser.tokens.isEmpty() ? schema : null;
  }

  private JsonObject union() {
    List<JsonObject> options = new ArrayList<>();
    do {
      JsonObject option = named();
      while (take("[]")) {
        option = container("array", "items", option).build();
      }
      options.add(option);
    } while (take("|"));
    return either(options);
  }

  private JsonObject named() {
    if (take("(")) {
      JsonObject group = union();
      isUnderstood &= take(")");
      return group;
    }
    String name = MODULE.matcher(next()).replaceFirst("").toLowerCase(Locale.ROOT);
    if (name.equals("literal") && take("[")) {
      return literals();
    }
    List<JsonObject> arguments = new ArrayList<>();
    String end = take("[") ? "]" : take("<") ? ">" : null;
    if (end != null) {
      do {
        if (name.equals("tuple") && arguments.size() == 1 && take("...")) {
          name = "list";
          break;
        }
        arguments.add(argument(name));
      } while (take(","));
      isUnderstood &= take(end);
    }
    return applied(name, arguments);
  }

  /** In Python, Java and C#, {@code object} is any value. In prose it is a JSON object. */
  private JsonObject argument(String container) {
    boolean saysObject = "object".equalsIgnoreCase(tokens.peek());
    JsonObject argument = union();
    if (!saysObject || !argument.equals(type("object").build())) {
      return argument;
    }
    return switch (container) {
      case "dict", "dictionary", "map", "hashmap", "mapping" -> ANY;
      case "array", "record", "optional", "union" -> argument;
      default -> unknown();
    };
  }

  private JsonObject applied(String name, List<JsonObject> arguments) {
    int count = arguments.size();
    JsonObject last = count == 0 ? ANY : arguments.get(count - 1);
    return switch (name) {
      case "array", "list", "arraylist", "sequence", "iterable" ->
          count <= 1 ? container("array", "items", last).build() : unknown();
      case "set", "frozenset", "hashset" ->
          count <= 1
              ? container("array", "items", last).add("uniqueItems", true).build()
              : unknown();
      case "tuple" ->
          count == 0
              ? type("array").build()
              // Tuple[int] is one item by its definition, but is often written for any number.
              : count == 1
                  ? unknown()
                  : type("array")
                      .add(tupleKeyword, Trees.array(arguments))
                      .add("minItems", count)
                      .add("maxItems", count)
                      .build();
      case "object", "dict", "dictionary", "map", "hashmap", "mapping", "record" ->
          count == 0 || (count == 2 && isKey(arguments.get(0)))
              ? container("object", "additionalProperties", last).build()
              : unknown();
      case "optional" -> count == 1 ? either(List.of(last, type("null").build())) : unknown();
      case "union" -> count > 0 ? either(arguments) : unknown();
      default -> count == 0 ? scalar(name) : unknown();
    };
  }

  private JsonObject scalar(String name) {
    return switch (name) {
      case "string", "str" -> type("string").build();
      case "integer", "int", "long", "int32", "int64", "bigint" -> type("integer").build();
      case "number", "float", "double", "float32", "float64" -> type("number").build();
      case "boolean", "bool" -> type("boolean").build();
      case "null", "none", "nonetype", "nil" -> type("null").build();
      case "any", "type_unspecified" -> ANY;
      default -> unknown();
    };
  }

  private JsonObject literals() {
    List<JsonValue> values = new ArrayList<>();
    do {
      String token = next();
      if (token.matches("(?s)['\"].+")) {
        values.add(Trees.string(token.substring(1, token.length() - 1)));
      } else if (token.matches("-?[0-9]{1,40}")) {
        values.add(Trees.number(new BigDecimal(token)));
      } else {
        isUnderstood &= token.matches("True|False|None");
        values.add(token.equals("None") ? JsonValue.NULL : KeywordValues.flag(Trees.string(token)));
      }
    } while (take(","));
    isUnderstood &= take("]");
    return Trees.object().add("enum", KeywordValues.distinct(values.stream())).build();
  }

  /** Options of different types share one schema, since each keyword is about one type. */
  private static JsonObject either(List<JsonObject> listed) {
    List<JsonObject> options = listed.stream().distinct().toList();
    if (options.size() == 1 || options.contains(ANY)) {
      return options.size() == 1 ? options.get(0) : ANY;
    }
    List<JsonValue> types = options.stream().flatMap(TypeExpression::types).toList();
    if (!options.stream().allMatch(option -> option.containsKey("type"))
        || types.stream().distinct().count() < types.size()) {
      return Trees.object().add("anyOf", Trees.array(options)).build();
    }
    Map<String, JsonValue> shared = new LinkedHashMap<>();
    options.forEach(shared::putAll);
    shared.put("type", Trees.array(types));
    return Trees.object(shared);
  }

  private static Stream<JsonValue> types(JsonObject schema) {
    JsonValue type = schema.get("type");
    return type instanceof JsonArray several ? several.stream() : Stream.ofNullable(type);
  }

  private static boolean isKey(JsonObject schema) {
    return schema.isEmpty() || schema.equals(type("string").build());
  }

  private static JsonObjectBuilder container(String type, String keyword, JsonObject content) {
    return content.isEmpty() ? type(type) : type(type).add(keyword, content);
  }

  private static JsonObjectBuilder type(String name) {
    return Trees.object().add("type", name);
  }

  private JsonObject unknown() {
    isUnderstood = false;
    return ANY;
  }

  private String next() {
    return tokens.isEmpty() ? "" : tokens.remove();
  }

  private boolean take(String token) {
    return token.equals(tokens.peek()) && tokens.remove(token);
  }
}

package dev.tenon.benchmarks;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Inputs that grow in one way. Texts are JSON with single quotes. Each schema has a bound written
 * {@code MAX}, by which its two versions differ.
 *
 * @param size the smaller of the two sizes that are measured
 */
record Family(String name, int size, IntFunction<String> schema, IntFunction<String> instance) {
  private static final String LEAF = "{'type':'integer','maximum':MAX}";

  /** The schema grows, and the instance with it. */
  static final List<Family> SCHEMAS =
      List.of(
          new Family(
              "properties",
              80,
              n -> object(many(n, "'m@':" + LEAF), ""),
              n -> "{" + many(n, "'m@':1") + "}"),
          new Family(
              "definitions",
              40,
              n ->
                  object(
                      many(n, "'m@':{'$ref':'#/$defs/d@'}"),
                      ",'$defs':{" + many(n, "'d@':" + object("'v@':" + LEAF, "")) + "}"),
              n -> "{" + many(n, "'m@':{'v@':1}") + "}"),
          new Family(
              "references",
              100,
              n ->
                  object(
                      many(n, "'m@':{'$ref':'#/$defs/d'}"),
                      ",'$defs':{'d':" + object("'v':" + LEAF, "") + "}"),
              n -> "{" + many(n, "'m@':{'v':1}") + "}"),
          new Family(
              "enum",
              // Both sizes lie past the vendors' limits, which change how an enum is compiled.
              2000,
              n ->
                  object(
                      "'v':" + LEAF + ",'all':" + list("{'enum':[" + many(n, "'e@'") + "]}"), ""),
              n -> "{'all':[" + many(n, "'e@'") + "]}"),
          new Family(
              "tagged union",
              40,
              n ->
                  list(
                      "{'oneOf':["
                          + many(n, object("'k':{'const':'k@'},'v':" + LEAF, ",'required':['k']"))
                          + "]}"),
              n -> "[" + many(n, "{'k':'k@','v':1}") + "]"),
          new Family(
              "union of constants",
              60,
              n -> object("'v':" + LEAF + ",'c':{'anyOf':[" + many(n, "{'const':'c@'}") + "]}", ""),
              n -> "{'c':'c" + id(n - 1) + "'}"),
          new Family(
              "untagged union",
              40,
              n -> "{'anyOf':[" + many(n, object("'m@':" + LEAF, ",'required':['m@']")) + "]}",
              n -> "{'m" + id(n - 1) + "':1}"),
          new Family(
              "allOf parts",
              40,
              n -> "{'allOf':[" + many(n, object("'m@':" + LEAF, "")) + "]}",
              n -> "{" + many(n, "'m@':1") + "}"),
          new Family(
              "patternProperties",
              20,
              n -> "{'type':'object','patternProperties':{" + many(n, "'^p@_':" + LEAF) + "}}",
              n -> "{" + many(10, "'p@_x':1") + "}"),
          new Family(
              "required",
              20,
              n -> object(many(n, "'m@':" + LEAF), ",'required':[" + many(n, "'m@'") + "]"),
              n -> "{" + many(n, "'m@':1") + "}"),
          new Family(
              "dependentRequired",
              40,
              n ->
                  object(
                      many(n, "'m@':" + LEAF + ",'n@':{'type':'null'}"),
                      ",'dependentRequired':{" + many(n, "'m@':['n@']") + "}"),
              n -> "{" + many(n, "'m@':1,'n@':null") + "}"),
          new Family(
              "depth",
              6,
              n ->
                  "{'type':'object','properties':{'v':%s,'c':".formatted(LEAF).repeat(n)
                      + LEAF
                      + "}}".repeat(n),
              n -> "{'v':1,'c':".repeat(n) + "1" + "}".repeat(n)),
          new Family(
              "long description",
              20_000,
              n -> object("'v':" + LEAF, ",'description':'" + "Some words. ".repeat(n / 12) + "'"),
              n -> "{'v':1}"));

  /** Only the instance grows. */
  static final List<Family> INSTANCES =
      List.of(
          new Family(
              "long array",
              2000,
              n -> list(object("'v':" + LEAF, "")),
              n -> "[" + many(n, "{'v':1}") + "]"),
          new Family(
              "uniqueItems",
              2000,
              n -> "{'type':'array','uniqueItems':true}",
              n -> "[" + many(n, "{'v':'@'}") + "]"),
          new Family(
              "map",
              2000,
              n -> "{'type':'object','patternProperties':{'^k':" + LEAF + "}}",
              n -> "{" + many(n, "'k@':1") + "}"),
          new Family(
              "unevaluatedProperties",
              2000,
              n ->
                  "{'anyOf':[{'patternProperties':{'0$':true}}],'unevaluatedProperties':"
                      + LEAF
                      + "}",
              n -> "{" + many(n, "'k@':1") + "}"),
          new Family(
              "recursion",
              20,
              n -> object("'v':" + LEAF + ",'c':{'anyOf':[{'$ref':'#'},{'type':'null'}]}", ""),
              n -> "{'v':1,'c':".repeat(n) + "null" + "}".repeat(n)),
          new Family(
              "long string",
              50_000,
              n -> "{'type':'string','minLength':9,'pattern':'^(a|b)*$'}",
              n -> "'" + "ab".repeat(n / 2) + "'"),
          new Family(
              "long URI",
              50_000,
              n -> "{'type':'string','format':'uri'}",
              n -> "'https://example.invalid/" + "p/".repeat(n / 2) + "'"));

  /** Here the "schema" is a list of migration steps. */
  static final List<Family> MIGRATIONS =
      List.of(
          new Family(
              "moves",
              50,
              n -> many(n, "{'op':'move','from':'/m@','path':'/n@'}"),
              n -> "{" + many(n, "'m@':1") + "}"),
          new Family(
              "additions", 50, n -> many(n, "{'op':'add','path':'/m@','value':1}"), n -> "{}"),
          new Family(
              "each item",
              1000,
              n ->
                  each(
                      "{'op':'move','from':'/a','path':'/b/c'},{'op':'scale','path':'/v','factor':10}"),
              n -> "{'all':[" + many(n, "{'a':'@','v':1.5}") + "]}"),
          new Family(
              "each member",
              1000,
              n -> each("{'op':'remove','path':'/a'},{'op':'wrap','path':'/v'}"),
              n -> "{'all':{" + many(n, "'k@':{'a':1,'v':2}") + "}}"),
          new Family(
              "mapValues",
              500,
              n -> each("{'op':'mapValues','path':'/v','values':[" + many(n, "['a@','b@']") + "]}"),
              n -> "{'all':[" + many(n, "{'v':'a@'}") + "]}"),
          new Family(
              "long string",
              50_000,
              n -> "{'op':'move','from':'/a','path':'/b'}",
              n -> "{'a':'" + "x".repeat(n) + "'}"),
          new Family(
              "depth",
              20,
              n -> "{'op':'wrap','path':'" + "/c".repeat(n) + "'}",
              n -> "{'c':".repeat(n) + "1" + "}".repeat(n)));

  static String object(String properties, String more) {
    return "{'type':'object','properties':{" + properties + "}" + more + "}";
  }

  static String list(String items) {
    return "{'type':'array','items':" + items + "}";
  }

  static String each(String steps) {
    return "{'op':'each','path':'/all','steps':[" + steps + "]}";
  }

  /** So many copies, each with its own number in place of {@code @}. */
  static String many(int count, String template) {
    return IntStream.range(0, count)
        .mapToObj(index -> template.replace("@", id(index)))
        .collect(joining(","));
  }

  /** All of one length, so that ten times the parts are ten times the text. */
  private static String id(int index) {
    return Integer.toString(100_000 + index);
  }
}

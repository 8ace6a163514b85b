package dev.tenon.fuzz;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * One kind of oversized or awkward input. Texts are JSON with single quotes, and are made on
 * demand. A schema's two versions differ where it says {@code MAX}.
 */
record Awkward(String name, boolean valid, Supplier<String> schema, Supplier<String> instance) {
  private static final String LEAF = "{'type':'integer','maximum':MAX}";
  private static final String ALMOST = "'" + "a".repeat(60) + "!'";

  /** The kinds. Those that are large by their count of parts have this many, or a multiple. */
  static List<Awkward> all(int n) {
    return List.of(
        valid(
            "200 levels",
            () -> "{'items':{'$ref':'#'},'maxItems':MAX}",
            () -> nest(200, "[", "", "]")),
        valid(
            "100,000 levels",
            () -> "{'items':{'$ref':'#'},'maxItems':MAX}",
            () -> nest(100_000, "[", "", "]")),
        valid(
            "deep properties",
            () -> nest(120, "{'type':'object','required':['a'],'properties':{'a':", LEAF, "}}"),
            () -> nest(120, "{'a':", "1", "}")),
        valid(
            "deep items",
            () -> nest(245, "{'type':'array','minItems':1,'items':", LEAF, "}"),
            () -> nest(245, "[", "1", "]")),
        valid(
            "deep maps",
            () -> nest(245, "{'type':'object','additionalProperties':", LEAF, "}"),
            () -> nest(245, "{'a':", "1", "}")),
        valid("deep not", () -> nest(244, "{'not':", LEAF, "}"), () -> "1"),
        valid("deep anyOf", () -> nest(120, "{'anyOf':[{'type':'null'},", LEAF, "]}"), () -> "1"),
        valid(
            "deep conditions",
            () -> nest(240, "{'then':{'minimum':0},'else':false,'if':", LEAF, "}"),
            () -> "1"),
        valid(
            "deep constant",
            () -> "{'maxItems':MAX,'const':" + nest(245, "[", "", "]") + "}",
            () -> nest(245, "[", "", "]")),
        valid(
            "a long chain of members",
            () -> chain(n, "{'type':'object','properties':{'a':%s}}"),
            () -> "{'a':{}}"),
        invalid(
            "a long chain of required members",
            () -> chain(n, "{'type':'object','required':['a'],'properties':{'a':%s}}"),
            () -> "{'a':{}}"),
        valid("a long chain of references", () -> chain(n, "%s"), () -> "1"),
        valid(
            "references at each of many levels",
            () -> chain(250, "%s").replace(LEAF, "{'maxItems':MAX,'items':{'$ref':'#'}}"),
            () -> nest(250, "[", "", "]")),
        invalid(
            "a reference cycle",
            () ->
                "{'$defs':{'a':{'$ref':'#/$defs/b'},'b':{'$ref':'#/$defs/a'}},'$ref':'#/$defs/a'}",
            () -> "1"),
        invalid(
            "endless recursion",
            () ->
                "{'type':'object','maxProperties':MAX,'required':['a','b'],'additionalProperties':{'$ref':'#'}}",
            () -> "{}"),
        valid(
            "definitions that all use each other",
            () ->
                "{'$ref':'#/$defs/d0','$defs':{"
                    + many(
                        40,
                        "'d@':{'type':'object','maxProperties':MAX,'properties':{"
                            + many(40, "'m@':{'$ref':'#/$defs/d@'}")
                            + "}}")
                    + "}}",
            () -> "{'m1':{'m2':{}}}"),
        valid("doubling allOf", () -> chain(40, "{'allOf':[%s,%s]}"), () -> "1"),
        invalid("doubling anyOf", () -> chain(40, "{'anyOf':[%s,%s]}"), () -> "'x'"),
        invalid(
            "doubling oneOf",
            () -> chain(40, "{'oneOf':[{'minimum':1,'allOf':[%s]},{'maximum':5,'allOf':[%s]}]}"),
            () -> "'x'"),
        valid("doubling conditions", () -> chain(40, "{'if':%s,'then':%s,'else':%s}"), () -> "1"),
        valid(
            "doubling properties",
            () -> chain(40, "{'type':'object','properties':{'a':%s,'b':%s}}"),
            () -> "{'a':{'b':{}}}"),
        invalid(
            "doubling required properties",
            () -> chain(40, "{'type':'object','required':['a','b'],'properties':{'a':%s,'b':%s}}"),
            () -> "{}"),
        valid(
            "doubling tuples",
            () -> chain(40, "{'type':'array','prefixItems':[%s,%s]}"),
            () -> "[[],[]]"),
        valid(
            "doubling branches with a member",
            () ->
                chain(
                    40,
                    "{'anyOf':[{'properties':{'c':%s},'required':['a']},{'properties':{'c':%s},'required':['b']}]}"),
            () -> nest(40, "{'b':1,'c':", "1", "}")),
        valid(
            "doubling under unevaluatedProperties",
            () -> chain(40, "{'anyOf':[%s,%s],'unevaluatedProperties':false}"),
            () -> "1"),
        valid(
            "thirty unions multiplied",
            () ->
                "{'type':'object','maxProperties':MAX,'allOf':["
                    + many(30, "{'anyOf':[{'required':['a@']},{'required':['b@']}]}")
                    + "]}",
            () -> "{" + many(30, "'b@':1") + "}"),
        valid(
            "multiplied array lengths",
            () -> nest(6, "{'type':'array','maxItems':1000,'items':", LEAF, "}"),
            () -> "[]"),
        invalid(
            "multiplied least lengths",
            () -> nest(6, "{'type':'array','minItems':1000,'uniqueItems':true,'items':", LEAF, "}"),
            () -> "[]"),
        invalid(
            "huge least sizes",
            () ->
                "{'minLength':2000000MAX,'minItems':2000000MAX,'minProperties':2000000MAX,'contains':true,'minContains':1e30}",
            () -> "[]"),
        invalid(
            "many long least lengths",
            () ->
                "{'type':'object','properties':{"
                    + many(n, "'m@':{'type':'string','minLength':9MAX00}")
                    + "}}",
            () -> "{'m0':'x'}"),
        valid(
            "a 5 MB string",
            () -> "{'type':'string','minLength':MAX}",
            () -> "'" + "x".repeat(5_000_000) + "'"),
        valid(
            "a 12 MB string",
            () -> "{'type':'string','minLength':MAX}",
            () -> "'" + "x".repeat(12_000_000) + "'"),
        valid(
            "a long description",
            () -> "{'maximum':MAX,'description':'" + "must be a, b ".repeat(20 * n) + "'}",
            () -> "1"),
        valid(
            "a long name",
            () ->
                "{'properties':{'"
                    + "aB_".repeat(15_000)
                    + "':{'properties':{"
                    + many(n / 10, "'m@':" + LEAF)
                    + "}}}}",
            () -> "{}"),
        valid(
            "a long unknown keyword",
            () -> "{'maximum':MAX,'" + "ab".repeat(20_000) + "':1}",
            () -> "1"),
        invalid(
            "a huge exponent",
            () -> "{'type':'integer','multipleOf':3,'minimum':MAX}",
            () -> "1e999999999"),
        invalid("a tiny number", () -> LEAF, () -> "1e-999999999"),
        invalid(
            "a million digits",
            () -> "{'multipleOf':7,'minimum':MAX}",
            () -> "1".repeat(1_000_000)),
        valid(
            "huge bounds",
            () -> "{'type':'integer','minimum':-1e999999999,'exclusiveMaximum':MAXe999999990}",
            () -> "1"),
        valid(
            "tiny bounds",
            () -> "{'type':'number','exclusiveMinimum':1e-999999999,'maximum':MAXe-999999990}",
            () -> "2e-999999999"),
        valid(
            "tiny bounds on an integer",
            () -> "{'type':'integer','minimum':-1e-999999999,'maximum':MAXe-999999990}",
            () -> "0"),
        valid(
            "extreme divisors",
            () ->
                "{'type':'number','minimum':MAX,'allOf':[{'multipleOf':3e-999999999},{'multipleOf':MAXe999999990}]}",
            () -> "3e999999999"),
        valid(
            "extreme constants",
            () -> "{'enum':[1e999999999,MAXe-999999990,1]}",
            () -> "1e999999999"),
        valid(
            "extreme sizes and defaults",
            () ->
                "{'maxLength':MAXe999999990,'maxItems':1e999999999,'default':1e999999999,'examples':[1e-999999999]}",
            () -> "1"),
        valid(
            "many long divisors",
            () ->
                "{'type':'integer','maximum':MAX,'allOf':["
                    + many(n / 10, "{'multipleOf':1" + "7".repeat(900) + "@1}")
                    + "]}",
            () -> "0"),
        invalid(
            "a repeated key", () -> "{'properties':{'a':{'const':MAX}}}", () -> "{'a':2,'a':50}"),
        invalid("a backtracking pattern", () -> pattern("^(.*a){20}$"), () -> ALMOST),
        invalid("the same behind a lookahead", () -> pattern("^(?=a)(.*a){20}$"), () -> ALMOST),
        invalid(
            "the same under not",
            () -> "{'not':" + pattern("^(?=a)((.*a){20}$|a+!)") + ",'minLength':MAX}",
            () -> ALMOST),
        valid(
            "the same for keys",
            () ->
                "{'patternProperties':{'^(?=a)(.*a){20}$':"
                    + LEAF
                    + "},'properties':{"
                    + ALMOST
                    + ":true}}",
            () -> "{" + ALMOST + ":1}"),
        invalid(
            "a pattern with very many states",
            () -> pattern("[ab]*a[ab]{MAX}$"),
            () -> "'" + "ab".repeat(10 * n) + "!'"),
        invalid("nested counts", () -> pattern("^(((a{1000}){1000}){1000}){MAX}$"), () -> ALMOST),
        valid(
            "nested counts of nothing",
            () -> pattern("^((((){1000}){1000}){1000}){MAX}a"),
            () -> ALMOST),
        invalid(
            "doubling backreferences",
            () ->
                pattern(
                    "^(aa)"
                        + IntStream.range(1, 40)
                            .mapToObj(group -> "(\\\\" + group + "\\\\" + group + ")")
                            .collect(joining())),
            () -> ALMOST),
        valid(
            "many large patterns",
            () -> "{'properties':{" + many(n, "'m@':" + pattern("^@[ab]{9000}\\\\p{L}")) + "}}",
            () -> "{}"),
        valid("a long match", () -> pattern("^(a|b)*$"), () -> "'" + "ab".repeat(100_000) + "'"),
        valid(
            "a long URI",
            () -> "{'format':'uri','minLength':MAX}",
            () -> "'https://example.invalid/" + "p/".repeat(20_000) + "'"),
        valid(
            "many unique objects",
            () -> "{'uniqueItems':true,'minItems':MAX}",
            () -> "[" + many(10 * n, "{'n':@}") + "]"),
        invalid(
            "very many errors",
            () -> "{'items':{'type':'string'},'minItems':MAX}",
            () -> "[" + "0,".repeat(100 * n) + "0]"),
        valid(
            "keys with one hash code",
            () -> "{'properties':{" + colliding(n, ":" + LEAF) + "}}",
            () -> "{" + colliding(n, ":1") + "}"),
        valid("a huge enum", () -> "{'enum':[MAX," + many(20 * n, "'v@'") + "]}", () -> "'v7'"),
        valid(
            "a huge enum of objects",
            () -> "{'enum':[MAX," + many(5 * n, "{'v':[@]}") + "]}",
            () -> "{'v':[7]}"),
        valid(
            "a huge enum used often",
            () ->
                "{'$defs':{'e':{'enum':[MAX,"
                    + many(n, "'v@'")
                    + "]}},'properties':{"
                    + many(n, "'m@':{'$ref':'#/$defs/e','maxLength':1@}")
                    + "}}",
            () -> "{'m1':'v7'}"),
        valid(
            "many properties",
            () -> "{'properties':{" + many(5 * n, "'m@':" + LEAF) + "}}",
            () -> "{" + many(5 * n, "'m@':1") + "}"),
        valid(
            "many required members",
            () -> "{'additionalProperties':" + LEAF + ",'required':[" + many(5 * n, "'m@'") + "]}",
            () -> "{" + many(5 * n, "'m@':1") + "}"),
        valid(
            "many patterns and keys",
            () -> "{'patternProperties':{" + many(n, "'^m@$':" + LEAF) + "}}",
            () -> "{" + many(n, "'m@':1") + "}"),
        valid(
            "many dependent schemas",
            () ->
                "{'dependentSchemas':{" + many(n, "'m@':{'properties':{'n@':" + LEAF + "}}") + "}}",
            () -> "{'m1':1}"),
        valid(
            "many allOf parts",
            () -> "{'allOf':[" + many(n, "{'properties':{'m@':" + LEAF + "}}") + "]}",
            () -> "{'m1':1}"),
        valid(
            "many conditions",
            () ->
                "{'allOf':["
                    + many(
                        n,
                        "{'if':{'properties':{'k':{'const':@}}},'then':{'properties':{'m@':"
                            + LEAF
                            + "}}}")
                    + "]}",
            () -> "{'k':1}"),
        valid(
            "a wide oneOf",
            () ->
                "{'oneOf':["
                    + many(n, "{'required':['m@'],'properties':{'m@':" + LEAF + "}}")
                    + "]}",
            () -> "{'m1':1}"),
        valid("a long tuple", () -> "{'prefixItems':[" + many(n, LEAF) + "]}", () -> "[1]"),
        valid(
            "very many empty schemas",
            () -> "{'maximum':MAX,'anyOf':[" + many(90 * n, "{}") + "]}",
            () -> "1"));
  }

  private static Awkward valid(String name, Supplier<String> schema, Supplier<String> instance) {
    return new Awkward(name, true, schema, instance);
  }

  private static Awkward invalid(String name, Supplier<String> schema, Supplier<String> instance) {
    return new Awkward(name, false, schema, instance);
  }

  private static String pattern(String source) {
    return "{'type':'string','minLength':MAX,'pattern':'" + source + "'}";
  }

  private static String nest(int depth, String open, String inside, String close) {
    return open.repeat(depth) + inside + close.repeat(depth);
  }

  /** So many copies, each with its own number in place of {@code @}. */
  private static String many(int count, String template) {
    return IntStream.range(0, count)
        .mapToObj(index -> template.replace("@", "" + index))
        .collect(joining(","));
  }

  private static String colliding(int count, String value) {
    return IntStream.range(0, count)
        .mapToObj(index -> Integer.toBinaryString(1 << 16 | index))
        .map(bits -> "'" + bits.replace("0", "Aa").replace("1", "BB") + "'" + value)
        .collect(joining(","));
  }

  /** Definitions that each refer to the next, wherever the template has a %s. */
  private static String chain(int length, String template) {
    return IntStream.range(0, length)
        .mapToObj(
            level ->
                "'d"
                    + level
                    + "':"
                    + template.replace("%s", "{'$ref':'#/$defs/d" + (level + 1) + "'}"))
        .collect(
            joining(",", "{'$ref':'#/$defs/d0','$defs':{", ",'d" + length + "':" + LEAF + "}}"));
  }
}

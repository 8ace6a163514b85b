package dev.tenon.fuzz;

import static dev.tenon.fuzz.Library.TENON;
import static dev.tenon.fuzz.Library.require;
import static dev.tenon.fuzz.Library.unlessRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.AdmittedContract;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.pattern.EcmaPattern;
import dev.tenon.engine.base.pattern.InlineFlags;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Patterns, against the RegExp of Node.js. A pattern is given in pieces, so that it can shrink. */
final class PatternTarget implements Target {
  /**
   * V8 also tries inside a surrogate pair, so the script picks the standard's starts itself. It
   * misreads a pair that follows a forward reference too, so the script escapes that one.
   */
  private static final String ORACLE =
      """
      const read = (source, flags) => { try { return new RegExp(source, flags); } catch { return null; } };
      const finds = (pattern, text) => {
        for (let at = 0; at <= text.length; at += text.codePointAt(at) > 0xffff ? 2 : 1) {
          pattern.lastIndex = at;
          if (pattern.test(text)) return true;
        }
        return false;
      };
      require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
        const [source, texts] = JSON.parse(line);
        const escape = (pair) => `\\\\u{${pair.codePointAt(0).toString(16)}}`;
        const pattern = read(source.replace(/(?<=[0-9])[^\\0-\\uffff]/gu, escape), 'uy');
        try {
          console.log(pattern ? texts.map((text) => finds(pattern, text)).join() : 'invalid');
        } catch {
          console.log('overflow');
        }
      });
      """;

  private static final String ATOMS =
      "a a a b b c . \\d \\w \\s \\W \\S \\b \\B ^ $ [ab] [^a] [a-c] [] [^] \\1 \\2 \\k<n> é 😀 \\n - 1 _";
  private static final String ODD =
      "\\p{L} \\P{Lu} \\p{Script=Greek} \\p{Alnum} \\u{1F600} \\ud83d \\ude00 \\u0061 \\x61 \\x6 \\u12 \\cJ \\c \\c1 \\0 \\01 \\8 \\18"
          + " \\141 \\_ \\- \\/ \\k \\ [ ] [^ { } {1 {,2} {2,1} ( ) (? (?< | * + ? [\\w-.] [b-a] [\\b] [😀-😁] [\\d-a] [\\c_] {2147483648}"
          + " \\A \\Z \\z \\pL \\P{Digit} \\x{61} [[:alpha:]] [^[:^digit:]_] [^]a] {,}";
  private static final String LETTERS = "a a a b b c 1 _ - \n é Ω 😀 \ud83d \ude00 \u00a0 A { k";

  private @Nullable Process node;

  @Override
  public String name() {
    return "pattern";
  }

  static String pattern(Dice dice, int depth) {
    return String.join("", pieces(dice, depth));
  }

  private static List<String> pieces(Dice dice, int depth) {
    return dice.some(
        4,
        () ->
            atom(dice, depth)
                + (dice.oneIn(3) ? dice.word("* + ? *? +? ?? {2} {0} {1,2} {2,} {0,2}? | |") : ""));
  }

  private static String atom(Dice dice, int depth) {
    return depth > 0 && dice.oneIn(3)
        ? dice.word("( ( ( (?: (?: (?= (?! (?<= (?<! (?<n>") + pattern(dice, depth - 1) + ")"
        : dice.oneIn(12)
            ? "[" + dice.joined(3, () -> dice.word(ODD + " " + ATOMS)) + "]"
            : dice.word(dice.oneIn(8) ? ODD : ATOMS);
  }

  @Override
  public JsonObject input(Dice dice, Seeds seeds) {
    return Trees.object()
        .add("pattern", Trees.strings(pieces(dice, 3)))
        .add(
            "texts",
            Trees.strings(
                dice.some(
                    24, () -> dice.oneIn(12) ? "" : dice.joined(6, () -> dice.word(LETTERS)))))
        .build();
  }

  @Override
  public boolean check(JsonObject input) {
    String source =
        String.join("", input.getJsonArray("pattern").getValuesAs(JsonString::getString));
    JsonArray texts = Trees.strings(input.getJsonArray("texts").getValuesAs(JsonString::getString));
    JsonValue schema = Trees.object().add("type", "string").add("pattern", source).build();
    Optional<AdmittedContract> contract = unlessRefused(() -> TENON.admit(schema));
    String asWritten = ask(Trees.array().add(source).add(texts).build());
    require(contract.isPresent() || asWritten.equals("invalid"), "a valid pattern is refused");
    if (contract.isEmpty() || asWritten.equals("overflow")) {
      return false;
    }
    // Node.js does not read the other dialects, so it judges what vendors are given for them.
    EcmaPattern pattern =
        EcmaPattern.compile(InlineFlags.expand(source, new Budget(Long.MAX_VALUE)));
    require(
        pattern.source().equals(source) != asWritten.equals("invalid"),
        "the wrong patterns are respelt");
    String expected = ask(Trees.array().add(pattern.source()).add(texts).build());
    require(
        expected.equals(ask(Trees.array().add(pattern.portable()).add(texts).build())),
        "the portable spelling has another meaning");
    return contract
        .flatMap(
            each ->
                unlessRefused(
                    () ->
                        texts.stream()
                            .map(text -> "" + Library.accepts(each, text))
                            .collect(Collectors.joining(","))))
        .map(
            found -> {
              require(found.equals(expected), "Node.js differs on what matches");
              return unlessRefused(contract.get()::cases).isPresent();
            })
        .orElse(false);
  }

  /** The process ends with this one, when its input closes. */
  private String ask(JsonValue question) {
    try {
      node = node != null ? node : new ProcessBuilder("node", "-e", ORACLE).start();
      Writer out = node.outputWriter(UTF_8);
      out.write(JsonWriter.text(question) + "\n");
      out.flush();
      return requireNonNull(node.inputReader(UTF_8).readLine());
    } catch (IOException e) {
      throw new UncheckedIOException("the pattern target needs node on the path", e);
    }
  }
}

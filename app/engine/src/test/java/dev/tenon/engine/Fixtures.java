package dev.tenon.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Evidence;
import dev.tenon.api.Limits;
import dev.tenon.api.Problem;
import dev.tenon.api.Source;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.spi.CompileContext;
import dev.tenon.spi.Compiled;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import dev.tenon.spi.Trait;
import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.Executable;

/** What the engine's tests share. */
final class Fixtures {
  static final Tenon TENON = new Engine(Limits.DEFAULTS, Plugins.of(new StrictProfile()));
  static final ValidateOptions STRICT = ValidateOptions.DEFAULTS.withProfile("strict");

  private Fixtures() {}

  /** JSON in which single quotes stand for double ones. */
  static JsonValue json(String text) {
    return TENON.parse(bytes(text));
  }

  static byte[] bytes(String text) {
    return text.replace('\'', '"').getBytes(UTF_8);
  }

  static AdmittedContract admit(String schema) {
    return TENON.admit(json("{'name':'t','schema':" + schema + "}"));
  }

  static Stream<DynamicTest> cases(String file, Consumer<JsonObject> test) throws IOException {
    try (InputStream in = Fixtures.class.getResourceAsStream(file)) {
      return TENON.parse(in.readAllBytes()).asJsonArray().getValuesAs(JsonObject.class).stream()
          .map(each -> dynamicTest(each.getString("about"), () -> test.accept(each)));
    }
  }

  /** The verdict on a tree, which must also be the verdict on its bytes. */
  static Verdict verdict(AdmittedContract contract, JsonValue instance, ValidateOptions options) {
    Verdict verdict = contract.validate(instance, options);
    assertEquals(
        verdict, contract.validate(JsonWriter.bytes(instance), options), instance::toString);
    return verdict;
  }

  static Problem refusal(Executable call) {
    return assertThrows(TenonException.class, call).problem();
  }

  /** A vendor that is strict in every way, with small limits. */
  static final class StrictProfile implements VendorProfile {
    private static final LocalDate DAY = LocalDate.of(2027, 1, 2);

    private final List<String> keywords;

    StrictProfile() {
      this(List.of("const", "pattern", "minimum", "maximum"));
    }

    StrictProfile(List<String> keywords) {
      this.keywords = keywords;
    }

    @Override
    public String id() {
      return "strict";
    }

    @Override
    public String vendor() {
      return "Acme";
    }

    @Override
    public List<Revision> revisions() {
      return List.of(
          new Revision(
              "1",
              DAY,
              List.of(
                  rule(Trait.KEYWORDS, keywords),
                  rule(Trait.OBJECT_ROOT, true),
                  rule(Trait.ALL_REQUIRED, true),
                  rule(Trait.TYPED_VALUES, true),
                  rule(Trait.LOOSE_LETTER_CASE, true),
                  rule(Trait.TOOL_NAMES, new Trait.Names("-", false, 20)),
                  rule(Trait.MAX_DEPTH, 4),
                  rule(Trait.MAX_PROPERTIES, 50),
                  rule(Trait.MAX_UNIONS, 5),
                  rule(Trait.MAX_TOOLS, 3))));
    }

    private static <T> Rule<T> rule(Trait<T> trait, T value) {
      return trait.is(
          value,
          "Acme says so.",
          Evidence.DOCUMENTED,
          new Source("https://acme.example/docs", "Guide", DAY));
    }

    @Override
    public Compiled compile(CompileContext context) {
      return new Compiled(
          context.lower(),
          context.json().createObjectBuilder().add("tool", context.named()).build());
    }
  }
}

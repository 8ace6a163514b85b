package dev.tenon.engine.analysis.diff;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Limits;
import dev.tenon.api.Tenon;
import dev.tenon.engine.Engine;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.spi.BusinessRule;
import dev.tenon.spi.RuleContext;
import dev.tenon.spi.RuleType;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Runs files of contract pairs, each with what is expected of it. */
public final class Pairs {
  public static final Tenon TENON =
      new Engine(Limits.DEFAULTS, Plugins.of(new Never(), new Positive()));

  /** Rejects everything, so that running it on a generated instance would show. */
  private static final class Never implements RuleType {
    @Override
    public String id() {
      return "never";
    }

    @Override
    public BusinessRule compile(JsonObject definition) {
      return (instance, context) -> false;
    }
  }

  /** A pure rule: the {@code member} is a positive number. */
  private static final class Positive implements RuleType {
    @Override
    public String id() {
      return "positive";
    }

    @Override
    public BusinessRule compile(JsonObject definition) {
      return new BusinessRule() {
        @Override
        public boolean holds(JsonValue instance, RuleContext context) {
          return instance.asJsonObject().get(definition.getString("member"))
                  instanceof JsonNumber number
              && number.bigDecimalValue().signum() > 0;
        }

        @Override
        public boolean isPure() {
          return true;
        }
      };
    }
  }

  private Pairs() {}

  /** One pair, and its entry in the file. */
  public record Pair(AdmittedContract old, AdmittedContract next, JsonObject expected) {}

  public static Stream<DynamicTest> in(String file, Consumer<Pair> check) throws IOException {
    return TENON
        .parse(Files.readAllBytes(Path.of("src/test/resources", file)))
        .asJsonArray()
        .stream()
        .map(JsonValue::asJsonObject)
        .map(
            each ->
                dynamicTest(
                    each.getString("about"),
                    () -> check.accept(new Pair(admit(each, "old"), admit(each, "new"), each))));
  }

  private static AdmittedContract admit(JsonObject entry, String which) {
    return TENON.admit(
        Trees.JSON.createObjectBuilder(entry.getJsonObject(which)).add("name", "sample").build());
  }

  public static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}

package dev.tenon.types;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import jakarta.json.bind.annotation.JsonbDateFormat;
import jakarta.json.bind.annotation.JsonbNillable;
import jakarta.json.bind.annotation.JsonbProperty;
import jakarta.json.bind.annotation.JsonbSubtype;
import jakarta.json.bind.annotation.JsonbTransient;
import jakarta.json.bind.annotation.JsonbTypeInfo;
import jakarta.validation.Valid;
import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.Future;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

public class TypedContractTest {
  private static final Tenon TENON = Tenon.builder().build();
  private static final ValidateOptions STRICT =
      ValidateOptions.DEFAULTS.withProfile("openai-strict");

  public enum Colour {
    RED,
    GREEN;

    @Override
    public String toString() {
      return "colour " + name();
    }
  }

  public record Named(
      @JsonbProperty("a/b") @NotBlank String renamed,
      @JsonbTransient int hidden,
      Optional<@Min(1) Integer> optional,
      @Nullable Colour nullable) {}

  public record Numbers(
      Optional<Byte> small,
      @Nullable @Max(9) Integer medium,
      Optional<Long> large,
      Optional<Double> real,
      Optional<BigInteger> huge,
      @Nullable @Digits(integer = 3, fraction = 2) BigDecimal price) {}

  public record Primitives(int count, boolean flag, float ratio) {}

  public record Letter(char grade, @Nullable Object any) {}

  @SuppressWarnings("NonApiType") // People do declare these.
  public record Concrete(ArrayList<String> list, HashSet<Colour> set, HashMap<String, Byte> map) {}

  public record Times(
      Optional<LocalDate> day,
      Optional<Instant> instant,
      Optional<OffsetDateTime> offset,
      Optional<LocalDateTime> local,
      Optional<LocalTime> time,
      Optional<Duration> span) {}

  public record Texts(
      Optional<UUID> id,
      Optional<URI> link,
      @Nullable @Pattern(regexp = "a|b") String portable,
      @Nullable @Pattern(regexp = "\\p{Alpha}++") String javaOnly,
      @Nullable JsonObject free,
      Optional<JsonValue> any) {}

  public record Bags(
      @Nullable @Size(max = 2) List<@Size(max = 3) String> list,
      @Nullable Set<Colour> set,
      @Nullable Map<String, List<@Min(0) Integer>> map,
      Optional<Map<String, Visit>> visits,
      Optional<List<Optional<Integer>>> maybes) {}

  public record Visit(@Future(message = "${validatedValue} is past") LocalDate day) {}

  public record Tree(@NotBlank String name, List<@Valid Tree> children) {}

  public record Chain(
      @Description("The next link.") @Nullable Chain next, @JsonbNillable String note) {}

  public record Range(int low, int high) {
    public Range {
      if (low == 4242) {
        throw new IllegalArgumentException("not " + low);
      }
    }

    @AssertTrue(message = "low must be at most high")
    public boolean isOrdered() {
      if (high == 4242) {
        throw new IllegalStateException("not " + high);
      }
      return low <= high;
    }
  }

  @JsonbTypeInfo(
      key = "kind",
      value = {
        @JsonbSubtype(alias = "circle", type = Circle.class),
        @JsonbSubtype(alias = "group", type = Group.class),
        @JsonbSubtype(alias = "dot", type = Dot.class)
      })
  public sealed interface Shape {}

  public record Circle(@Min(1) int radius) implements Shape {}

  public record Group(List<Shape> shapes) implements Shape {}

  public record Dot() implements Shape {}

  public record Drawing(Optional<Shape> shape, @Nullable Circle circle) {}

  public record Optionals(
      @NotBlank @Size(max = 3) Optional<String> outer,
      Optional<@NotBlank String> inner,
      @Min(1) Optional<Integer> count) {}

  public static final class Bean {
    private final String name;
    private final int id = 1;
    public @Nullable Integer size = 5;
    public Optional<@NotBlank String> note;

    Bean(@NotBlank String name) {
      this.name = name;
    }

    public void setNote(Optional<@Size(max = 2) String> note) {
      this.note = note;
    }

    public int getId() {
      return id;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Bean && toString().equals(other.toString());
    }

    @Override
    public int hashCode() {
      return toString().hashCode();
    }

    @Override
    public String toString() {
      return "Bean" + List.of(name, size, note);
    }
  }

  public record Formatted(@JsonbDateFormat("dd.MM.yyyy") LocalDate day) {}

  public record Keyed(Map<Integer, String> map) {}

  public record Untyped(Thread value) {}

  public record Grouped(List<@Min(value = 1, groups = Shape.class) Integer> counts) {}

  public record Clash(@JsonbProperty("b") int a, int b) {}

  public sealed interface Untagged {}

  public record Only() implements Untagged {}

  private static JsonValue json(String text) {
    return TENON.parse(text.getBytes(UTF_8));
  }

  private static String summary(Answer<?> answer) {
    if (answer instanceof Answer.Rejected<?> rejected) {
      Verdict.Rejected verdict = rejected.verdict();
      String cause = verdict.getKeyword() == null ? verdict.getRule() : verdict.getKeyword();
      return (cause == null ? verdict.getCode() : cause) + " at #" + verdict.getPointer();
    }
    // Without the members that are absent.
    return ((Answer.Accepted<?>) answer)
        .value()
        .toString()
        .replaceAll("\\w+=(null|Optional.empty)(, )?", "")
        .replace(", ]", "]");
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/answers.txt", delimiter = ';', quoteCharacter = '`')
  void theSchemaAndTheBindingAgree(String type, String text, String expected) throws Exception {
    TypedContract<?> contract =
        TypedContract.of(TENON, Class.forName(getClass().getName() + "$" + type));
    Answer<?> answer = contract.read(text);
    assertEquals(expected, summary(answer), contract.document()::toString);
    assertEquals(answer, contract.read(json(text), ValidateOptions.DEFAULTS));
    if (contract.admitted().encode(json(text), STRICT) instanceof Verdict.Accepted encoded) {
      assertEquals(answer, contract.read(encoded.instance(), STRICT));
    } else {
      assertInstanceOf(Answer.Rejected.class, answer);
    }
  }

  @Test
  void nothingOfAnAnswerReachesAnErrorOrALog() {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    StreamHandler handler = new StreamHandler(log, new SimpleFormatter());
    Logger.getLogger("").addHandler(handler);
    List<Answer<?>> answers =
        List.of(
            TypedContract.of(TENON, Range.class).read("{\"low\": 4242, \"high\": 5000}"),
            TypedContract.of(TENON, Range.class).read("{\"low\": 1, \"high\": 4242}"),
            TypedContract.of(TENON, Range.class).read("{\"low\": x4242"),
            TypedContract.of(TENON, Times.class).read("{\"local\": \"4242-02-31T00:00\"}"),
            TypedContract.of(TENON, Bags.class)
                .read("{\"visits\": {\"4242\": {\"day\": \"1999-01-01\"}}}"));
    Logger.getLogger("").removeHandler(handler);
    handler.flush();
    answers.forEach(answer -> assertInstanceOf(Answer.Rejected.class, answer));
    String told = answers + log.toString(UTF_8);
    assertFalse(told.contains("4242") || told.contains("1999"), told);
  }

  @Test
  void aBrokenConstraintHasFeedback() {
    TypedContract<Bags> contract = TypedContract.of(TENON, Bags.class);
    JsonValue past = json("{\"visits\": {\"4242\": {\"day\": \"1999-01-01\"}}}");
    JsonValue wire = ((Verdict.Accepted) contract.admitted().encode(past, STRICT)).instance();
    Verdict.Rejected plain =
        ((Answer.Rejected<?>) contract.read(past, ValidateOptions.DEFAULTS.withFeedback()))
            .verdict();
    assertTrue(
        plain.feedback().toString().contains("/visits/*/day must satisfy @Future"),
        plain::toString);
    Verdict.Rejected strict =
        ((Answer.Rejected<?>) contract.read(wire, STRICT.withFeedback())).verdict();
    assertEquals("function_call_output", strict.feedback().asJsonObject().getString("type"));
    String text = JsonValues.text(strict.toJson());
    assertTrue(strict.feedbackForms().getString("text").contains("- /visits"), text);
    assertFalse(text.contains("4242"), text);
    assertEquals("Future", json(text).asJsonObject().getString("rule"));
  }

  @Description("Books a visit.")
  public String bookVisit(
      @Description("Who comes.") @NotBlank String guest,
      Visit visit,
      Optional<@Min(1) Integer> nights) {
    return guest + " " + visit.day() + " " + nights.orElse(1);
  }

  @Test
  void aMethodsParametersAreAContract() throws Exception {
    Method method = getClass().getMethod("bookVisit", String.class, Visit.class, Optional.class);
    TypedContract<Object[]> contract =
        TypedContract.ofParameters(TENON, this, method, JsonValue.EMPTY_JSON_OBJECT);
    assertEquals("book_visit", contract.document().getString("name"));
    assertEquals("Books a visit.", contract.document().getString("description"));
    assertEquals(
        json("\"Who comes.\""),
        contract.document().getValue("/schema/properties/guest/description"));
    String text = "{\"guest\": \"ann\", \"visit\": {\"day\": \"2999-01-01\"}}";
    assertEquals(
        "ann 2999-01-01 1",
        method.invoke(this, ((Answer.Accepted<Object[]>) contract.read(text)).value()));
    assertEquals("NotBlank at #/guest", summary(contract.read(text.replace("ann", " "))));
    assertEquals("Future at #/visit/day", summary(contract.read(text.replace("2999", "1999"))));
  }

  public record Note(String text) {}

  @Test
  void halfOfASurrogatePairIsKept() {
    String text = "\ud800 \ud83d\ude00 \udc00";
    assertEquals(
        new Answer.Accepted<>(new Note(text)),
        TypedContract.of(TENON, Note.class).read("{\"text\": \"" + text + "\"}"));
  }

  @Test
  void theDeepestAnswerIsBound() {
    int levels = Limits.DEFAULTS.depth() / 2;
    String text = "{\"kind\":\"group\",\"shapes\":[".repeat(levels) + "]}".repeat(levels);
    assertInstanceOf(Answer.Accepted.class, TypedContract.of(TENON, Shape.class).read(text));
  }

  @Test
  void theHostsValuesReachTheRecord() {
    TypedContract<Range> contract =
        TypedContract.of(TENON, Range.class, json("{\"hostFilled\":[\"/high\"]}").asJsonObject());
    assertEquals(
        new Answer.Accepted<>(new Range(1, 2)),
        contract.read("{\"low\": 1}", STRICT.withHostValues(Map.of("/high", json("2")))));
  }

  @Test
  void aTypeThatCouldDisagreeIsRefusedByName() {
    Map.of(
            Formatted.class, "Formatted.day has @JsonbDateFormat",
            Keyed.class, "Keyed.map must have strings or an enum",
            Untyped.class, "Untyped.value has the type Thread",
            Grouped.class, "Grouped has a constraint outside",
            Clash.class, "Clash.b has a JSON name that is taken",
            Untagged.class, "Untagged must name its subtypes",
            String.class, "String must be a record")
        .forEach(
            (type, words) -> {
              String message =
                  assertThrows(IllegalArgumentException.class, () -> TypedContract.of(TENON, type))
                      .getMessage();
              assertTrue(message.startsWith(words), message);
            });
  }
}

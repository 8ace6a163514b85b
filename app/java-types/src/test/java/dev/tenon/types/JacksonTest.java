package dev.tenon.types;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonClassDescription;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import jakarta.json.JsonObject;
import jakarta.json.bind.annotation.JsonbProperty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Types with Jackson's annotations, against what Jackson 2 and 3 read and write. */
@SuppressWarnings("ArrayRecordComponent") // Users write them so.
public class JacksonTest {
  private static final Tenon TENON = Tenon.builder().build();
  private static final ObjectMapper JACKSON_2 = new ObjectMapper();
  private static final JsonMapper JACKSON_3 =
      JsonMapper.builder().disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES).build();

  @JsonClassDescription("A user.")
  record User(
      @JsonProperty("user_name") @JsonPropertyDescription("The login.") String userName,
      @JsonIgnore boolean admin) {}

  @Retention(RetentionPolicy.RUNTIME)
  @JacksonAnnotationsInside
  @JsonIgnore
  @interface Internal {}

  interface Owned {
    @JsonIgnore
    String owner();
  }

  @JsonIgnoreProperties(value = "role", ignoreUnknown = true)
  record Guarded(
      String name,
      @JsonProperty(access = JsonProperty.Access.READ_ONLY) @NotNull String id,
      String role,
      @Internal int level,
      String owner)
      implements Owned {}

  @JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
  record Snake2(String homeURL, @JsonProperty("Own") int ownName) {}

  @tools.jackson.databind.annotation.JsonNaming(
      tools.jackson.databind.PropertyNamingStrategies.KebabCaseStrategy.class)
  record Kebab3(String firstName) {}

  enum Unit {
    @JsonProperty("c")
    CELSIUS,
    KELVIN
  }

  enum Level {
    LOW,
    HIGH;

    @JsonValue
    int code() {
      return this == LOW ? 10 : 20;
    }

    @JsonCreator
    static Level of(int code) {
      return code == 10 ? LOW : HIGH;
    }
  }

  record Enums(Unit unit, Level level, Map<Unit, Level> byUnit) {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
  @JsonSubTypes({
    @JsonSubTypes.Type(value = Cat.class, name = "cat"),
    @JsonSubTypes.Type(Dog.class),
    @JsonSubTypes.Type(Fish.class)
  })
  public abstract static class Pet {
    public String name;
  }

  public static class Cat extends Pet {
    public int lives;
  }

  @JsonTypeName("dog")
  public static class Dog extends Pet {
    public List<Pet> friends;
  }

  public static class Fish extends Pet {}

  @JsonTypeInfo(
      use = JsonTypeInfo.Id.NAME,
      include = JsonTypeInfo.As.EXISTING_PROPERTY,
      property = "op",
      visible = true)
  @JsonSubTypes({
    @JsonSubTypes.Type(value = Put.class, name = "put"),
    @JsonSubTypes.Type(value = Drop.class, name = "drop")
  })
  sealed interface Edit<T> {}

  record Put<T>(String op, T value) implements Edit<T> {}

  record Drop<T>(String op) implements Edit<T> {}

  record Page<T>(List<T> items, T[] pinned) {}

  record Generic(Page<User> users, Page<Long> ids, Edit<Unit> edit) {}

  record Rows(@Size(max = 2) String[] tags, int[][] grid, Map<String, Object> extra) {}

  record Timed(ZonedDateTime at, Optional<LocalDate> day) {}

  public static class Entity<K> {
    public K key;
  }

  public static class Account extends Entity<Long> {
    private String name;
    private boolean admin;
    @JsonIgnore private boolean isOwner;

    @JsonProperty("pin_code")
    private int pin;

    public String getName() {
      return name;
    }

    @JsonSetter("full_name")
    public void setName(String name) {
      this.name = name;
    }

    @JsonIgnore
    public boolean isAdmin() {
      return admin || isOwner || pin < 0;
    }

    public void setAdmin(boolean admin) {
      this.admin = admin;
    }

    public void setOwner(boolean owner) {
      isOwner = owner;
    }
  }

  public static final class Money {
    private final long cents;

    @JsonCreator
    Money(@JsonProperty("in_cents") long cents) {
      this.cents = cents;
    }

    @JsonProperty("in_cents")
    public long getCents() {
      return cents;
    }
  }

  record Unwrapped(@JsonUnwrapped User user) {}

  record Aliased(@JsonAlias("b") int a) {}

  record Formatted(@JsonFormat(pattern = "dd.MM.yyyy") LocalDate day) {}

  record Custom2(@JsonDeserialize(as = String.class) Object value) {}

  @tools.jackson.databind.annotation.JsonDeserialize(builder = Object.class)
  record Custom3(int a) {}

  record Wrapper(@JsonValue String value) {}

  record Skipping(@JsonSetter(nulls = Nulls.SKIP) String a) {}

  record TwoNames(@JsonProperty("x") @JsonbProperty("y") int a) {}

  record Extra(@JsonIgnore @JsonAnySetter Map<String, Object> rest) {}

  record Bytes(byte[] data) {}

  record Endless<T>(Optional<Endless<List<T>>> next) {}

  record Growing(Endless<String> first) {}

  record Misfit(@Size(max = 1) int count) {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS)
  interface ByClass {}

  public static class Open {
    @JsonAnySetter
    public void put(String key, Object value) {}
  }

  public static class Delegating {
    @JsonCreator
    Delegating(String text) {}
  }

  public static class Renamed {
    @JsonIgnore public final boolean admin;

    Renamed(boolean privileged) {
      admin = privileged;
    }
  }

  private static TypedContract<?> contract(String type) throws ClassNotFoundException {
    return TypedContract.of(TENON, typeOf(type));
  }

  private static Class<?> typeOf(String name) throws ClassNotFoundException {
    return Class.forName(JacksonTest.class.getName() + "$" + name);
  }

  private static JsonObject json(String text) {
    return TENON.parse(text.getBytes(UTF_8)).asJsonObject();
  }

  private static Object value(Answer<?> answer) {
    return assertInstanceOf(Answer.Accepted.class, answer, answer::toString).value();
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/jackson.txt", delimiter = ';', quoteCharacter = '`')
  void jacksonReadsAndWritesTheSameJson(String type, String versions, String text)
      throws Exception {
    TypedContract<?> contract = contract(type);
    Object ours = value(contract.read(text));
    ValidateOptions strict = ValidateOptions.DEFAULTS.withProfile("openai-strict");
    Verdict.Accepted wire = (Verdict.Accepted) contract.admitted().encode(json(text), strict);
    for (Object each : List.of(ours, value(contract.read(wire.instance(), strict)))) {
      if (versions.contains("2")) {
        assertEquals(json(text), json(JACKSON_2.writeValueAsString(each)));
        assertEquals(
            JACKSON_2.writeValueAsString(JACKSON_2.readValue(text, typeOf(type))),
            JACKSON_2.writeValueAsString(each));
      }
      if (versions.contains("3")) {
        assertEquals(json(text), json(JACKSON_3.writeValueAsString(each)));
        assertEquals(
            JACKSON_3.writeValueAsString(JACKSON_3.readValue(text, typeOf(type))),
            JACKSON_3.writeValueAsString(each));
      }
    }
  }

  @Test
  void untypedValuesHaveJacksonsClasses() throws Exception {
    String text =
        "{\"tags\":[],\"grid\":[],\"extra\":{\"a\":[1,3000000000,99999999999999999999,0.5,null,{\"b\":true}]}}";
    assertEquals(
        JACKSON_2.readValue(text, Rows.class).extra(),
        ((Rows) value(contract("Rows").read(text))).extra());
  }

  @Test
  void whatIsIgnoredOrReadOnlyIsNeverSet() throws Exception {
    for (var each :
        Map.of(
                "User",
                List.of("user_name"),
                "Guarded",
                List.of("name"),
                "Account",
                List.of("key", "full_name", "pin_code"))
            .entrySet()) {
      JsonObject schema = contract(each.getKey()).document().getJsonObject("schema");
      assertEquals(each.getValue(), List.copyOf(schema.getJsonObject("properties").keySet()));
      assertFalse(schema.getBoolean("additionalProperties"));
    }
    assertEquals(
        new Guarded("a", null, null, 0, null), value(contract("Guarded").read("{\"name\":\"a\"}")));
    String text = "{\"user_name\":\"a\",\"admin\":true}";
    assertInstanceOf(Answer.Rejected.class, contract("User").read(text));
    // The binder holds to this by itself, whatever a schema has let through.
    assertEquals(
        new User("a", false),
        MappingReader.of(JavaType.of(User.class)).bind(json(text), "", new BeanValidation(1)));
  }

  @Test
  void descriptionsReachTheContract() throws Exception {
    JsonObject document = contract("User").document();
    assertEquals("A user.", document.getString("description"));
    assertEquals(
        "\"The login.\"", document.getValue("/schema/properties/user_name/description").toString());
  }

  @Test
  void aGenericTypeCanBeTheRoot() {
    TypedContract<Page<Unit>> contract =
        TypedContract.of(TENON, new TypeToken<Page<Unit>>() {}, json("{}"));
    Page<?> page = (Page<?>) value(contract.read("{\"items\":[\"c\"],\"pinned\":[]}"));
    assertEquals(List.of(Unit.CELSIUS), page.items());
    assertInstanceOf(
        Answer.Rejected.class, contract.read("{\"items\":[\"CELSIUS\"],\"pinned\":[]}"));
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/refusals.txt", delimiter = ';')
  void whatIsNotHonouredIsRefusedByName(String type, String words) {
    String message =
        assertThrows(IllegalArgumentException.class, () -> contract(type)).getMessage();
    assertTrue(message.startsWith(words), message);
  }
}

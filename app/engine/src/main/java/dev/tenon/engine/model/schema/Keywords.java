package dev.tenon.engine.model.schema;

import dev.tenon.engine.base.format.Format;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.pattern.EcmaPattern;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one subschema demands, grouped by the kind of value that each keyword concerns.
 *
 * @param choices the members of {@code enum}
 * @param constant the value of {@code const}
 */
public record Keywords(
    Types types,
    @Nullable List<JsonValue> choices,
    @Nullable JsonValue constant,
    NumberRules numbers,
    StringRules strings,
    ArrayRules arrays,
    ObjectRules objects,
    Logic logic) {

  public static final Keywords NONE = only(Types.ANY);
  static final Keywords NEVER = only(Types.NONE);

  private static Keywords only(Types types) {
    return new Keywords(
        types,
        null,
        null,
        NumberRules.NONE,
        StringRules.NONE,
        ArrayRules.NONE,
        ObjectRules.NONE,
        Logic.NONE);
  }

  /** The only values that {@code const} or else {@code enum} leaves, if either is there. */
  public @Nullable List<JsonValue> literals() {
    return constant == null ? choices : List.of(constant);
  }

  /** Whether it demands anything itself, apart from what its {@link #logic} brings in. */
  public boolean constrains() {
    return !types.equals(Types.ANY)
        || literals() != null
        || !numbers.isEmpty()
        || !strings.isEmpty()
        || !arrays.isEmpty()
        || !objects.isEmpty();
  }

  /** Whether it says nothing but that one other schema must hold. */
  public boolean onlyRefers() {
    return !constrains() && logic.conjuncts().size() == 1 && inPlace().size() == 1;
  }

  /** Whether {@code properties} is the only keyword here that an object can fail. */
  public boolean judgesObjectsByPropertiesAlone() {
    ObjectRules alone =
        new ObjectRules(
            objects.properties(), List.of(), null, null, null, List.of(), List.of(), SizeRange.ANY);
    return types.has(Kind.OBJECT) && literals() == null && objects.equals(alone) && logic.isEmpty();
  }

  /** The subschemas that apply to the same value. */
  public List<Schema> inPlace() {
    if (logic.isEmpty()) {
      return List.of();
    }
    List<Schema> all = new ArrayList<>(logic.conjuncts());
    all.addAll(logic.anyOf());
    all.addAll(logic.oneOf());
    addPresent(all, logic.not(), logic.condition(), logic.then(), logic.otherwise());
    logic.dependents().forEach(dependent -> all.add(dependent.schema()));
    return all;
  }

  /** The subschemas that apply to members, keys or items. */
  public List<Schema> below() {
    List<Schema> all = new ArrayList<>(objects.properties().values());
    objects.patterns().forEach(pattern -> all.add(pattern.schema()));
    addPresent(all, objects.additional(), objects.unevaluated(), objects.names());
    all.addAll(arrays.prefix());
    Contains contains = arrays.contains();
    addPresent(
        all, arrays.rest(), arrays.unevaluated(), contains == null ? null : contains.schema());
    return all;
  }

  private static void addPresent(List<Schema> all, @Nullable Schema... some) {
    for (Schema schema : some) {
      if (schema != null) {
        all.add(schema);
      }
    }
  }

  /** The keywords for numbers. */
  public record NumberRules(List<Bound> bounds, @Nullable BigDecimal multipleOf) {
    public static final NumberRules NONE = new NumberRules(List.of(), null);

    public boolean isEmpty() {
      return bounds.isEmpty() && multipleOf == null;
    }
  }

  /**
   * The keywords for strings.
   *
   * @param format the format as written, whether or not it is checked
   * @param asserted the format, if it is a standard one and the contract has formats checked
   */
  public record StringRules(
      SizeRange length,
      @Nullable EcmaPattern pattern,
      @Nullable String format,
      @Nullable Format asserted) {
    public static final StringRules NONE = new StringRules(SizeRange.ANY, null, null, null);

    public boolean isEmpty() {
      return length.equals(SizeRange.ANY) && pattern == null && format == null;
    }
  }

  /**
   * The keywords for arrays.
   *
   * @param prefix the schemas of the first items
   * @param rest the schema of the items after those
   */
  public record ArrayRules(
      List<Schema> prefix,
      @Nullable Schema rest,
      SizeRange size,
      boolean unique,
      @Nullable Contains contains,
      @Nullable Schema unevaluated) {
    public static final ArrayRules NONE =
        new ArrayRules(List.of(), null, SizeRange.ANY, false, null, null);

    public boolean isEmpty() {
      return prefix.isEmpty()
          && rest == null
          && size.equals(SizeRange.ANY)
          && !unique
          && contains == null
          && unevaluated == null;
    }
  }

  /**
   * How many items must match a schema.
   *
   * @param evaluates whether matching items count as evaluated, as they do from Draft 2020-12 on
   */
  public record Contains(Schema schema, SizeRange count, boolean evaluates) {}

  /**
   * The keywords for objects.
   *
   * @param names the schema of every key
   */
  public record ObjectRules(
      Map<String, Schema> properties,
      List<PatternProperty> patterns,
      @Nullable Schema additional,
      @Nullable Schema unevaluated,
      @Nullable Schema names,
      List<String> required,
      List<DependentNames> dependents,
      SizeRange size) {
    public static final ObjectRules NONE =
        new ObjectRules(Map.of(), List.of(), null, null, null, List.of(), List.of(), SizeRange.ANY);

    public boolean isEmpty() {
      return properties.isEmpty()
          && patterns.isEmpty()
          && additional == null
          && unevaluated == null
          && names == null
          && required.isEmpty()
          && dependents.isEmpty()
          && size.equals(SizeRange.ANY);
    }

    /** Every key that these keywords spell out. */
    public Set<String> named() {
      Set<String> named = new LinkedHashSet<>();
      forEachNamed(named::add);
      return named;
    }

    /** Visits those keys, some perhaps more than once. */
    public void forEachNamed(Consumer<String> visitor) {
      properties.keySet().forEach(visitor);
      required.forEach(visitor);
      for (DependentNames dependent : dependents) {
        visitor.accept(dependent.trigger());
        dependent.names().forEach(visitor);
      }
    }
  }

  /** One member of {@code patternProperties}. */
  public record PatternProperty(EcmaPattern pattern, Schema schema) {}

  /** Members that are required once the trigger is present, under the keyword as written. */
  public record DependentNames(String keyword, String trigger, List<String> names) {}

  /** A schema that the object must satisfy once the trigger is present. */
  public record DependentSchema(String trigger, Schema schema) {}

  /**
   * The keywords that apply other schemas to the same value.
   *
   * @param references the targets of {@code $ref} and of a dynamic or recursive reference
   * @param condition {@code if}
   * @param otherwise {@code else}
   */
  public record Logic(
      List<Schema> references,
      List<Schema> allOf,
      List<Schema> anyOf,
      List<Schema> oneOf,
      @Nullable Schema not,
      @Nullable Schema condition,
      @Nullable Schema then,
      @Nullable Schema otherwise,
      List<DependentSchema> dependents) {
    public static final Logic NONE =
        new Logic(List.of(), List.of(), List.of(), List.of(), null, null, null, null, List.of());

    public boolean isEmpty() {
      return references.isEmpty()
          && allOf.isEmpty()
          && anyOf.isEmpty()
          && oneOf.isEmpty()
          && not == null
          && condition == null
          && dependents.isEmpty();
    }

    /** The schemas that must all hold. */
    public List<Schema> conjuncts() {
      return allOf.isEmpty()
          ? references
          : Stream.concat(references.stream(), allOf.stream()).toList();
    }
  }
}

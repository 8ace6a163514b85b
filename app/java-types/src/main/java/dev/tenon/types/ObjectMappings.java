package dev.tenon.types;

import static dev.tenon.types.Refusal.require;
import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.Pointers;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A closed JSON object for a record, a class or a method's parameters. */
final class ObjectMappings {
  private final Map<String, JavaProperty> settable;
  private final Map<String, Mapping> members = new LinkedHashMap<>();
  private final List<String> required = new ArrayList<>();
  private final Map<AnnotatedElement, String> nameOfTarget = new LinkedHashMap<>();

  private ObjectMappings(
      Map<String, JavaProperty> settable, Map<Type, JavaType> variables, MappingReader reader) {
    this.settable = settable;
    settable.forEach(
        (name, property) -> {
          JavaType type = property.type(variables);
          JsonAnnotations annotations = new JsonAnnotations(type.annotations());
          boolean optional = type.raw() == Optional.class;
          boolean nullable = isNullable(type, annotations);
          Mapping mapping = reader.read(type, property.at());
          if (nullable) {
            mapping =
                mapping.orNull(
                    optional
                        ? Optional.empty()
                        : type.raw() == JsonValue.class ? JsonValue.NULL : null);
          }
          members.put(name, MappingReader.described(mapping, annotations));
          nameOfTarget.put(property.target().orElseThrow(), name);
          if (!(optional || nullable)
              || annotations.has("JsonProperty", entry("required", "true"))) {
            required.add(name);
          }
        });
  }

  static Mapping ofClass(JavaType type, MappingReader reader) {
    Class<?> raw = type.raw();
    ClassProperties properties = new ClassProperties(raw);
    Executable creator = properties.creator();
    creator.setAccessible(true);
    ObjectMappings object = new ObjectMappings(properties.settable(), type.variables(), reader);
    TaggedUnion.around(raw).ifPresent(union -> object.addTag(union, raw));
    BeanValidation.checkClass(raw);
    BeanValidation.checkParameters(creator, raw.getSimpleName());
    Map<String, String> names = new HashMap<>();
    object.settable.forEach(
        (name, property) -> {
          names.put(property.javaName(), name);
          property.field().ifPresent(field -> names.put(field.getName(), name));
        });
    Set<String> leftOut =
        properties.all().stream()
            .flatMap(each -> each.field().stream())
            .map(Field::getName)
            .filter(name -> !names.containsKey(name))
            .collect(Collectors.toSet());
    boolean canonical = properties.isCanonical(creator);
    List<@Nullable String> parameterNames = object.namesOf(creator);
    return new Mapping(
        object::schema,
        (value, pointer, checks) -> {
          @Nullable Object[] arguments =
              object.arguments(creator, value.asJsonObject(), pointer, checks);
          Object made =
              creator instanceof Constructor<?> constructor
                  ? constructor.newInstance(arguments)
                  : requireNonNull(((Method) creator).invoke(null, arguments));
          object.setMembers(made, value.asJsonObject(), pointer, checks);
          // A canonical constructor repeats the constraints of the record's fields.
          if (!canonical) {
            checks.parameters(null, creator, arguments, parameterNames, pointer);
          }
          checks.bean(made, names, leftOut, pointer);
          return made;
        });
  }

  static Mapping ofParameters(@Nullable Object target, Method method, MappingReader reader) {
    String at = method.getName();
    List<JavaProperty> properties = new ArrayList<>();
    for (Parameter each : method.getParameters()) {
      properties.add(new JavaProperty(each.getName(), at + "." + each.getName(), List.of(each)));
    }
    Map<String, JavaProperty> settable =
        ClassProperties.byName(
            properties,
            each ->
                each.annotations()
                    .name(at)
                    .or(
                        () ->
                            each.all(Parameter.class)
                                .filter(Parameter::isNamePresent)
                                .map(Parameter::getName)
                                .findFirst())
                    .orElseThrow(() -> ClassProperties.unnamed(at)));
    Class<?> owner = target == null ? method.getDeclaringClass() : target.getClass();
    ObjectMappings object = new ObjectMappings(settable, JavaType.of(owner).variables(), reader);
    BeanValidation.checkParameters(method, at);
    List<@Nullable String> names = object.namesOf(method);
    return new Mapping(
        object::schema,
        (value, pointer, checks) -> {
          @Nullable Object[] arguments =
              object.arguments(method, value.asJsonObject(), pointer, checks);
          checks.parameters(target, method, arguments, names, pointer);
          return arguments;
        });
  }

  /** Any library's Nullable counts, unless a constraint forbids null. */
  private static boolean isNullable(JavaType type, JsonAnnotations annotations) {
    return !type.raw().isPrimitive()
        && annotations.all().stream()
            .noneMatch(
                each ->
                    each instanceof NotNull || each instanceof NotBlank || each instanceof NotEmpty)
        && (annotations.has("JsonbNillable", entry("value", "true"))
            || annotations.has("JsonbProperty", entry("nillable", "true"))
            || annotations.all().stream()
                .anyMatch(each -> each.annotationType().getSimpleName().equals("Nullable")));
  }

  /** The tag goes first, so that a model chooses its branch before it writes the rest. */
  private void addTag(TaggedUnion union, Class<?> type) {
    String tag = union.tags().get(type);
    if (tag == null) {
      return;
    }
    JavaProperty own = settable.get(union.key());
    if (own != null) {
      Class<?> raw = own.type(Map.of()).raw();
      require(
          union.visible()
              && (raw == String.class
                  || (raw.isEnum() && EnumValues.of(raw).constants().containsKey(tag))),
          own.at(),
          "has a JSON name that is taken by the tag");
    }
    Map<String, Mapping> others = new LinkedHashMap<>(members);
    members.clear();
    members.put(
        union.key(),
        others
            .getOrDefault(union.key(), ScalarMappings.of(String.class).orElseThrow())
            .withSchema(unused -> Mapping.keywords("type", "string", "const", tag)));
    others.forEach(members::putIfAbsent);
    required.remove(union.key());
    required.add(0, union.key());
  }

  private Map<String, Object> schema() {
    return schema(members, required);
  }

  static Map<String, Object> schema(Map<String, Mapping> members, List<String> required) {
    Map<String, Object> properties = new LinkedHashMap<>();
    members.forEach((name, mapping) -> properties.put(name, mapping.schema().get()));
    Map<String, Object> schema =
        Mapping.keywords(
            "type",
            "object",
            "properties",
            properties,
            "required",
            required,
            "additionalProperties",
            false);
    schema.remove("required", List.of());
    return schema;
  }

  private List<@Nullable String> namesOf(Executable executable) {
    return Stream.of(executable.getParameters()).map(nameOfTarget::get).toList();
  }

  private @Nullable Object[] arguments(
      Executable executable, JsonObject json, String pointer, BeanValidation checks) {
    Parameter[] parameters = executable.getParameters();
    @Nullable Object[] arguments = new Object[parameters.length];
    for (int i = 0; i < parameters.length; i++) {
      String name = nameOfTarget.get(parameters[i]);
      arguments[i] =
          name != null && json.containsKey(name)
              ? bind(name, json, pointer, checks)
              : absent(parameters[i].getType());
    }
    return arguments;
  }

  private void setMembers(Object made, JsonObject json, String pointer, BeanValidation checks)
      throws ReflectiveOperationException {
    for (Map.Entry<AnnotatedElement, String> each : nameOfTarget.entrySet()) {
      String name = each.getValue();
      boolean given = json.containsKey(name);
      if (each.getKey() instanceof Parameter || !(given || isUnsetOptional(name, made))) {
        continue;
      }
      Object value = given ? bind(name, json, pointer, checks) : Optional.empty();
      if (each.getKey() instanceof Field field) {
        field.setAccessible(true);
        field.set(made, value);
      } else if (each.getKey() instanceof Method setter) {
        setter.setAccessible(true);
        setter.invoke(made, value);
        checks.parameters(made, setter, new Object[] {value}, List.of(name), pointer);
      }
    }
  }

  /** An absent member keeps its initial value, but an Optional is never left null. */
  private boolean isUnsetOptional(String name, Object made) throws IllegalAccessException {
    JavaProperty property = requireNonNull(settable.get(name));
    Field field = property.field().orElse(null);
    return field != null
        && field.getType() == Optional.class
        && field.trySetAccessible()
        && field.get(made) == null
        && property
            .all(Method.class)
            .flatMap(each -> Stream.of(each.getParameterTypes()))
            .allMatch(Optional.class::equals);
  }

  private @Nullable Object bind(
      String name, JsonObject json, String pointer, BeanValidation checks) {
    return requireNonNull(members.get(name))
        .bind(requireNonNull(json.get(name)), Pointers.child(pointer, name), checks);
  }

  /** The value of a parameter that the answer does not set. */
  static @Nullable Object absent(Class<?> type) {
    return type == Optional.class ? Optional.empty() : Array.get(Array.newInstance(type, 1), 0);
  }
}

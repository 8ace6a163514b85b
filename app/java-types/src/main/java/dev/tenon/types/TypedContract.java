package dev.tenon.types;

import static dev.tenon.types.Refusal.require;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.InstanceCheck;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The contract of a Java type, or of a method's parameters. Make it once: it is safe to share
 * between threads.
 */
public final class TypedContract<T> {

  private final Tenon tenon;
  private final String javaName;
  private final Mapping mapping;
  private final JsonObject document;
  private final AdmittedContract admitted;

  private TypedContract(
      Tenon tenon, String javaName, AnnotatedElement source, Mapping mapping, JsonObject members) {
    require(!members.containsKey("schema"), "the schema", "comes from " + javaName);
    String name = javaName.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_");
    JsonObjectBuilder json = JsonValues.object().add("name", name.toLowerCase(Locale.ROOT));
    JsonAnnotations.on(source).description().ifPresent(text -> json.add("description", text));
    members.forEach(json::add);
    Map<String, Object> schema = mapping.schema().get();
    this.tenon = tenon;
    this.javaName = javaName;
    this.mapping = mapping;
    this.document = json.add("schema", JsonValues.JSON.createObjectBuilder(schema)).build();
    this.admitted = tenon.admit(document);
  }

  /**
   * A contract that is named after the type, in snake case.
   *
   * @throws IllegalArgumentException if a schema and the binding could not agree on some member
   */
  public static <T> TypedContract<T> of(Tenon tenon, Class<T> type) {
    return of(tenon, type, JsonValue.EMPTY_JSON_OBJECT);
  }

  /**
   * The same, with further members of the contract, such as {@code name}, {@code version}, {@code
   * hostFilled} or {@code rules}.
   */
  public static <T> TypedContract<T> of(Tenon tenon, Class<T> type, JsonObject members) {
    return of(tenon, JavaType.of(type), members);
  }

  /** The same, for a generic type. */
  public static <T> TypedContract<T> of(Tenon tenon, TypeToken<T> type, JsonObject members) {
    JavaType token = JavaType.of(type.getClass().getAnnotatedSuperclass(), Map.of(), "TypeToken");
    require(
        token.raw() == TypeToken.class && token.arguments().size() == 1,
        "TypeToken",
        "must be given its type argument");
    return of(tenon, token.arguments().get(0), members);
  }

  private static <T> TypedContract<T> of(Tenon tenon, JavaType type, JsonObject members) {
    return new TypedContract<>(
        tenon, type.raw().getSimpleName(), type.raw(), MappingReader.of(type), members);
  }

  /**
   * A contract that is named after a method, with a member for each parameter. An accepted answer
   * holds the arguments for {@link Method#invoke}.
   *
   * @param target the object that the method will be called on; null if the method is static
   */
  public static TypedContract<Object[]> ofParameters(
      Tenon tenon, @Nullable Object target, Method method, JsonObject members) {
    require(
        Modifier.isStatic(method.getModifiers()) || method.getDeclaringClass().isInstance(target),
        method.getName(),
        "needs a target of its class");
    return new TypedContract<>(
        tenon, method.getName(), method, MappingReader.ofParameters(target, method), members);
  }

  /** The contract as JSON, to register or to keep in a file. */
  public JsonObject document() {
    return document;
  }

  /** The contract as the engine holds it, to compile for a vendor. */
  public AdmittedContract admitted() {
    return admitted;
  }

  /** Reads JSON text that is in the contract's own shape. */
  public Answer<T> read(String json) {
    return read(json, ValidateOptions.DEFAULTS);
  }

  /** Reads JSON text, which is in the shape of the options' profile if they name one. */
  public Answer<T> read(String json, ValidateOptions options) {
    return answer(check -> admitted.validate(JsonValues.utf8(json), options, check));
  }

  /** Reads a tree, which is in the shape of the options' profile if they name one. */
  public Answer<T> read(JsonValue json, ValidateOptions options) {
    return answer(check -> admitted.validate(json, options, check));
  }

  @SuppressWarnings("unchecked") // The mapping was made from T.
  private Answer<T> answer(Function<InstanceCheck, Verdict> validate) {
    List<T> bound = new ArrayList<>();
    Verdict verdict =
        validate.apply(
            instance -> {
              BeanValidation checks = new BeanValidation(tenon.limits().errors());
              try {
                bound.add(0, (T) requireNonNull(mapping.bind(instance, "", checks)));
                return checks.errors();
              } catch (Mapping.UnboundValueException e) {
                String place = e.pointer.isEmpty() ? "" : " at " + e.pointer;
                return List.of(
                    new Violation(
                        Code.UNDECODABLE,
                        "",
                        "has a value" + place + " that " + javaName + " does not take"));
              }
            });
    return verdict instanceof Verdict.Rejected rejected
        ? new Answer.Rejected<>(rejected)
        : new Answer.Accepted<>(bound.get(0));
  }
}

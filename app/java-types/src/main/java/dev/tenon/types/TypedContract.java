package dev.tenon.types;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import jakarta.json.bind.JsonbException;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * The contract of a record, or of a sealed interface of records. Make it once: it is safe to share
 * between threads.
 */
public final class TypedContract<T> {

  private final Tenon tenon;
  private final Class<T> type;
  private final JsonObject document;
  private final AdmittedContract admitted;

  private TypedContract(Tenon tenon, Class<T> type, JsonObject document) {
    this.tenon = tenon;
    this.type = type;
    this.document = document;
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
    if (members.containsKey("schema")) {
      throw new IllegalArgumentException("the schema comes from " + type.getSimpleName());
    }
    SupportedTypeCheck.check(type);
    String name = type.getSimpleName().replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_");
    JsonObjectBuilder document = JsonValues.object().add("name", name.toLowerCase(Locale.ROOT));
    Description description = type.getAnnotation(Description.class);
    if (description != null) {
      document.add("description", description.value());
    }
    members.forEach(document::add);
    document.add("schema", tenon.parse(TypeSchemaWriter.of(type).getBytes(UTF_8)));
    return new TypedContract<>(tenon, type, document.build());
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
    byte[] bytes = JsonValues.utf8(json);
    return answer(admitted.validate(bytes, options), () -> tenon.parse(bytes));
  }

  /** Reads a tree, which is in the shape of the options' profile if they name one. */
  public Answer<T> read(JsonValue json, ValidateOptions options) {
    return answer(admitted.validate(json, options), () -> json);
  }

  private Answer<T> answer(Verdict verdict, Supplier<JsonValue> sent) {
    if (verdict instanceof Verdict.Rejected rejected) {
      return new Answer.Rejected<>(rejected);
    }
    T value;
    try {
      value =
          InstanceBinder.bind(
              requireNonNullElseGet(((Verdict.Accepted) verdict).instance(), sent), type);
    } catch (JsonbException | ArithmeticException e) {
      // The exception goes no further: its message may quote the answer.
      String message = "has a value that " + type.getSimpleName() + " does not take";
      return new Answer.Rejected<>(
          new Verdict.Rejected(new Violation(Code.UNDECODABLE, "", message)));
    }
    int limit = tenon.limits().errors();
    List<Violation> errors = BeanValidation.broken(value, limit);
    return errors.isEmpty()
        ? new Answer.Accepted<>(value)
        : new Answer.Rejected<>(
            new Verdict.Rejected(
                errors.stream().limit(limit).toList(), errors.size() > limit, null, null));
  }
}

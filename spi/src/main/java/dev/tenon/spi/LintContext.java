package dev.tenon.spi;

import dev.tenon.api.Change;
import dev.tenon.api.CompileResult;
import dev.tenon.api.Contract;
import dev.tenon.api.LintOptions;
import dev.tenon.api.Severity;
import jakarta.json.JsonValue;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a lint rule is handed for one contract. It is valid only during that call. Its methods take
 * only views that came from it, and throw once the operation's work limit is spent.
 */
public interface LintContext {
  Contract contract();

  LintOptions options();

  /**
   * Whether it is linted as one of a set, where a {@link ToolSetRule} can say a thing once for all.
   */
  default boolean isInSet() {
    return false;
  }

  /** The root of the contract's schema. */
  SchemaView schema();

  /** That root as a model is shown it: without the host-filled members. */
  SchemaView shown();

  /**
   * Each subschema once: those of the schema, of the output schema and of the resources that they
   * reach. Definitions that nothing refers to are left out.
   */
  List<SchemaView> schemas();

  /**
   * Each member that a model fills in, once. That leaves out those that the host fills, those that
   * {@code if} or {@code not} only tests, and those that a branch merely refines.
   */
  List<Member> members();

  /** The contract as compiled for each profile that was asked for. */
  List<CompileResult> compiled();

  /**
   * Each spelling that was read as standard JSON Schema, with its place in the contract document.
   * The views show the schemas as they were read.
   */
  default List<Change> readings() {
    return List.of();
  }

  /** A keyword's value in a schema or else the first in its references, allOf, anyOf or oneOf. */
  Optional<JsonValue> find(SchemaView schema, String keyword);

  /** A schema and all that must hold with it, through references and {@code allOf}. */
  List<SchemaView> conjuncts(SchemaView schema);

  boolean accepts(SchemaView schema, JsonValue value);

  /** Why no value can satisfy a schema, if that can be proved. */
  Optional<String> contradiction(SchemaView schema);

  /**
   * A value that two branches of a union both accept, and that has the type and the members which
   * the union's own schema demands. Finding none proves nothing.
   */
  Optional<JsonValue> overlap(SchemaView union, SchemaView branch, SchemaView other);

  /** The name that a misspelt word probably meant. */
  Optional<String> nearest(String word, Collection<String> names);

  /** The size of a value as compact UTF-8. */
  int bytes(JsonValue value);

  /** Charges steps of about ten nanoseconds, for work that can outgrow the contract's size. */
  void spend(long steps);

  /** A schema's place in the contract document, such as {@code /schema/properties/limit}. */
  String pointer(SchemaView schema);

  /**
   * Adds a finding. One that is reported twice is listed once.
   *
   * @param pointer its place in the contract document
   * @param hint what the author should change
   * @param instance a value that shows the mistake
   */
  void report(
      Severity severity, String pointer, String message, String hint, @Nullable JsonValue instance);

  default void report(Severity severity, String pointer, String message, String hint) {
    report(severity, pointer, message, hint, null);
  }

  default void report(Severity severity, SchemaView at, String message, String hint) {
    report(severity, pointer(at), message, hint, null);
  }
}

package dev.tenon.api;

import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The tools of one request, checked and prepared. A tool that fails does not fail the others. It is
 * safe to share between threads.
 */
public interface AdmittedTools {
  /** The contracts as they were given, in order. */
  List<JsonValue> contracts();

  /** Where each of the contracts is in what was given. */
  List<String> pointers();

  /** Compiles the tools so that they can be sent together, with as many strict as fit. */
  default ToolSet compile(String profile) {
    return compile(profile, List.of());
  }

  /**
   * Compiles the tools so that they can be sent together. The same input gives the same bytes.
   *
   * @param strict the names of the tools that get the vendor's request-wide budgets first, in order
   */
  ToolSet compile(String profile, List<String> strict);

  /** Lints each tool, and then the tools as a set. */
  ToolSetReport lint(LintOptions options);

  /**
   * The tool that a model means by this name, which is its own or its alias in the profile. It is
   * empty for a tool that could not be admitted or compiled, since no model was sent that one.
   */
  Optional<AdmittedContract> find(String name, @Nullable String profile);

  /**
   * Judges a call by the name that the model used. A name that {@link #find} does not know is
   * rejected with {@link Code#UNKNOWN_TOOL}, and is not repeated in the rejection.
   */
  Verdict validate(String name, JsonValue arguments, ValidateOptions options);

  /** Judges a call whose arguments are JSON text. */
  Verdict validate(String name, byte[] arguments, ValidateOptions options);
}

package dev.tenon.cli.mcp;

import static java.util.stream.Collectors.joining;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.AdmittedTools;
import dev.tenon.api.Side;
import dev.tenon.api.ToolCalls;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import jakarta.json.JsonValue;

/** A tool of the server, as the wrapper treats its calls. */
sealed interface ListedTool {
  /** A tool that the client was not shown, and whose calls are refused. */
  record Unusable(String reason) implements ListedTool {}

  /**
   * A tool that is checked.
   *
   * @param name the server's name for it
   * @param set the set that it was compiled in
   * @param outputCompiled whether the client was shown the profile's form of its output schema
   */
  record Usable(
      String name,
      AdmittedTools set,
      AdmittedContract contract,
      String profile,
      boolean outputCompiled)
      implements ListedTool {
    Verdict judgeArguments(JsonValue arguments) {
      ValidateOptions options =
          ValidateOptions.DEFAULTS.withProfile(profile).withRepair().withFeedback();
      return ToolCalls.judge(() -> set.validate(name, arguments, options));
    }

    boolean hasOutputSchema() {
      return contract.contract().outputSchema() != null;
    }

    Verdict judgeOutput(JsonValue structured) {
      ValidateOptions options = ValidateOptions.DEFAULTS.withSide(Side.OUTPUT);
      return outputCompiled
          ? contract.encode(structured, options.withProfile(profile))
          : contract.validate(structured, options);
    }

    static String errors(Verdict.Rejected rejected) {
      return rejected.errors().stream()
          .map(
              error ->
                  "\n- "
                      + (error.pointer().isEmpty() ? "The result" : error.pointer())
                      + " "
                      + error.message())
          .collect(joining());
    }
  }
}

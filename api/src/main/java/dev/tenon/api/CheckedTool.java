package dev.tenon.api;

import static java.util.Objects.requireNonNull;

import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A tool of a framework that talks to the model itself: what to send, and the check of each call.
 * It is safe to share between threads.
 */
public final class CheckedTool {
  /** A tool as the application declares it. */
  public record Declaration(String name, @Nullable String description, JsonValue schema) {
    private JsonValue contract() {
      JsonObjectBuilder contract = JsonValues.object().add("name", name);
      if (description != null) {
        contract.add("description", description);
      }
      return contract.add("inputSchema", schema).build();
    }
  }

  private final AdmittedTools set;
  private final String sentName;
  private final CompileResult compiled;
  private final ValidateOptions options;

  private CheckedTool(AdmittedTools set, String sentName, CompileResult compiled, String profile) {
    this.set = set;
    this.sentName = sentName;
    this.compiled = compiled;
    this.options = ValidateOptions.DEFAULTS.withProfile(profile).withRepair().withFeedback();
  }

  /**
   * Compiles the tools of one request as a set, and returns them in the same order.
   *
   * @throws TenonException naming the first tool that cannot be sent
   */
  public static List<CheckedTool> compile(Tenon tenon, String profile, List<Declaration> tools) {
    AdmittedTools set = tenon.admitTools(tools.stream().map(Declaration::contract).toList());
    ToolSet compiled = set.compile(profile);
    List<CheckedTool> checked = new ArrayList<>();
    for (ToolSet.Result result : compiled.results()) {
      String name = tools.get(checked.size()).name();
      if (result instanceof Problem problem) {
        String place = problem.pointer() == null ? "" : " (at " + problem.pointer() + ")";
        throw new TenonException(
            problem.code(),
            "the tool " + JsonValues.quote(name) + " cannot be sent: " + problem.detail() + place);
      }
      checked.add(new CheckedTool(set, compiled.sentName(name), (CompileResult) result, profile));
    }
    return List.copyOf(checked);
  }

  /** The name under which the model knows the tool. */
  public String sentName() {
    return sentName;
  }

  /** The schema in the vendor's dialect. */
  public JsonObject schema() {
    return compiled.schema();
  }

  /**
   * The same with each reference written out, for a client that drops {@code $defs}.
   *
   * @throws TenonException if it is recursive, or too large in that form
   */
  public JsonObject inlinedSchema() {
    return ReferenceInliner.inline(sentName, schema());
  }

  /** Whether to send the tool with {@code strict: true}. */
  public boolean isStrict() {
    return ToolCalls.isStrict(compiled.envelopes());
  }

  /**
   * Repairs, decodes and validates a call's arguments, and then applies one of the functions.
   *
   * @param run gets the decoded arguments of an accepted call, as JSON text
   * @param refuse gets the feedback for the model
   */
  public <T> T call(
      @Nullable String arguments, Function<String, T> run, Function<String, T> refuse) {
    byte[] text = JsonValues.utf8(arguments == null ? "" : arguments);
    Verdict verdict = ToolCalls.judge(() -> set.validate(sentName, text, options));
    return verdict instanceof Verdict.Rejected rejected
        ? refuse.apply(ToolCalls.feedback(rejected))
        : run.apply(JsonValues.text(requireNonNull(((Verdict.Accepted) verdict).instance())));
  }
}

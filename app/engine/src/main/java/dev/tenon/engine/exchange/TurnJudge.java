package dev.tenon.engine.exchange;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.AdmittedTools;
import dev.tenon.api.Code;
import dev.tenon.api.ExchangeException;
import dev.tenon.api.JsonValues;
import dev.tenon.api.ToolCalls;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.spi.protocol.Call;
import dev.tenon.spi.protocol.Correction;
import dev.tenon.spi.protocol.Delivery;
import dev.tenon.spi.protocol.Turn;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Judges the calls and the structured answer in each turn of a model, and counts what it finds. */
final class TurnJudge {
  private static final String NOT_RUN =
      "This call was not run, because another call in the same turn was rejected. Make it again, together with the corrected one.";

  /** The start of a JSON object or array, in a Markdown fence or not. */
  private static final Pattern JSON_START = Pattern.compile("\\s*+(?:```|[{\\[])");

  /** What becomes of a turn. */
  sealed interface Ruling {}

  record Deliver(Delivery delivery) implements Ruling {}

  /**
   * The turn is rejected.
   *
   * @param correction null if the model can be told nothing
   * @param cause for the client, if no later attempt does better
   * @param isFinal whether no answer could be accepted
   */
  record Reject(@Nullable Correction correction, String cause, boolean isFinal) implements Ruling {}

  private final CompiledTools tools;
  private final Set<String> builtIn;
  private final boolean hasUnlisted;
  private final String profile;
  private final ValidateOptions options;
  private final Map<String, JsonValue> hostValues;
  int repairs;
  int rejections;

  TurnJudge(
      CompiledTools tools,
      DeclaredTools declared,
      ValidateOptions options,
      Map<String, JsonValue> hostValues) {
    this.tools = tools;
    this.builtIn = declared.builtIn;
    this.hasUnlisted = declared.hasUnlisted;
    this.profile = requireNonNull(options.profile());
    this.options = options;
    this.hostValues = hostValues;
    tools.all().map(CompiledTools.Tool::contract).forEach(this::requireHostValues);
  }

  /** Without them no call could be accepted, so the model is not even asked. */
  private void requireHostValues(AdmittedContract tool) {
    for (String pointer : tool.contract().hostFilled()) {
      if (!hostValues.containsKey(pointer)) {
        throw new ExchangeException(
            400,
            JsonValues.word(Code.INVALID_REQUEST),
            "the tool %s needs a host value for %s"
                .formatted(JsonValues.quote(tool.contract().name()), JsonValues.quote(pointer)));
      }
    }
  }

  boolean holdsText() {
    return tools.format() != null;
  }

  Ruling judge(Turn turn, int index) {
    if (turn.ending() == Turn.Ending.UNUSABLE) {
      rejections++;
      return new Reject(null, "the vendor could not read the model's call", false);
    }
    if (turn.ending() == Turn.Ending.STOPPED) {
      rejections += turn.calls().size();
      return new Deliver(new Delivery(List.of(), holdsText() && isJson(turn.text()) ? "" : null));
    }
    List<Call> decoded = new ArrayList<>();
    List<String> results = new ArrayList<>();
    Reject first = null;
    for (Call call : turn.calls()) {
      String arguments = call.arguments();
      AdmittedTools set = tools.set(call.group());
      AdmittedContract tool = set.find(call.name(), profile).orElse(null);
      if (arguments == null || (tool == null && (hasUnlisted || builtIn.contains(call.name())))) {
        decoded.add(call);
        results.add(NOT_RUN);
        continue;
      }
      String name = tool == null ? "" : tool.contract().name();
      Verdict verdict =
          counted(
              tool == null
                  ? set.validate(call.name(), JsonValue.NULL, options)
                  : validate(tool, arguments));
      if (verdict instanceof Verdict.Rejected rejected) {
        results.add(ToolCalls.feedback(rejected));
        first =
            first != null
                ? first
                : reject(
                    tool == null ? "the call" : "the call of " + JsonValues.quote(name),
                    rejected,
                    null);
      } else {
        decoded.add(new Call(call.group(), name, instance(verdict)));
        results.add(NOT_RUN);
      }
    }
    return first == null
        ? withText(turn, decoded, index)
        : new Reject(new Correction(index, results, ""), first.cause, first.isFinal);
  }

  private Ruling withText(Turn turn, List<Call> calls, int index) {
    CompiledTools.Tool format = tools.format();
    boolean isAnswer = calls.isEmpty() && turn.ending() == Turn.Ending.COMPLETE;
    // Beside a call, the model may say what it is about to do.
    if (format == null || !(isAnswer || isJson(turn.text()))) {
      return new Deliver(new Delivery(calls, null));
    }
    // A call may leave out empty arguments, but silence is not repaired into an answer.
    Verdict verdict =
        counted(
            turn.text().isBlank()
                ? new Verdict.Rejected(new Violation(Code.INVALID_JSON, "", "is empty"))
                : validate(format.contract(), turn.text()));
    if (!(verdict instanceof Verdict.Rejected rejected)) {
      return new Deliver(new Delivery(calls, instance(verdict)));
    }
    return isAnswer
        ? reject(
            "the answer", rejected, new Correction(index, List.of(), ToolCalls.feedback(rejected)))
        : new Deliver(new Delivery(calls, ""));
  }

  private Verdict validate(AdmittedContract contract, String json) {
    Map<String, JsonValue> own = new HashMap<>(hostValues);
    own.keySet().retainAll(contract.contract().hostFilled());
    Verdict verdict =
        ToolCalls.judge(
            () -> contract.validate(JsonValues.utf8(json), options.withHostValues(own)));
    if (verdict instanceof Verdict.Rejected rejected
        && rejected.errors().stream().allMatch(error -> isOfHost(error, own.keySet()))) {
      throw new ExchangeException(
          400,
          JsonValues.word(Code.INVALID_REQUEST),
          "the host values do not fit the tool %s: %s"
              .formatted(JsonValues.quote(contract.contract().name()), ToolCalls.faults(rejected)));
    }
    return verdict;
  }

  /** Whether the schema rejects a host's value, which the model cannot mend. */
  private static boolean isOfHost(Violation error, Set<String> hostPointers) {
    return error.code() == Code.SCHEMA_VALIDATION
        && !"hostFilled".equals(error.keyword())
        && hostPointers.stream().anyMatch(host -> (error.pointer() + "/").startsWith(host + "/"));
  }

  private Verdict counted(Verdict verdict) {
    if (!(verdict instanceof Verdict.Accepted accepted)) {
      rejections++;
    } else if (accepted.repairs() != null && !accepted.repairs().isEmpty()) {
      repairs++;
    }
    return verdict;
  }

  private static Reject reject(
      String what, Verdict.Rejected rejected, @Nullable Correction correction) {
    return new Reject(
        correction,
        what + " was rejected: " + ToolCalls.faults(rejected),
        rejected.getCode() == Code.VERSION_RETIRED);
  }

  private static String instance(Verdict accepted) {
    return JsonWriter.text(requireNonNull(((Verdict.Accepted) accepted).instance()));
  }

  private static boolean isJson(String text) {
    return JSON_START.matcher(text).lookingAt();
  }
}

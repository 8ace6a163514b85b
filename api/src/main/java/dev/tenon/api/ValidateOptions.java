package dev.tenon.api;

import jakarta.json.JsonValue;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to validate or encode. Start from {@link #DEFAULTS}.
 *
 * @param profile the vendor whose shape the instance is in, or is to be put in
 * @param binding the {@link CompileResult#binding} of the shape that the model saw
 * @param revealKeys whether pointers spell out keys that are data, in place of {@code *}
 * @param feedback whether a rejection carries a message for the model
 * @param repair whether a model's slips are mended, where the answer can have only one meaning
 * @param callId the id of the tool call, for a vendor whose tool results must name it
 * @param hostValues the values of the contract's {@code hostFilled} members, by pointer
 * @param caller what business rules are told of who asked
 */
public record ValidateOptions(
    @Nullable String profile,
    @Nullable String binding,
    Side side,
    boolean revealKeys,
    boolean feedback,
    boolean repair,
    @Nullable String callId,
    Map<String, JsonValue> hostValues,
    Caller caller) {
  public static final ValidateOptions DEFAULTS =
      new ValidateOptions(null, null, Side.INPUT, false, false, false, null);

  /** Options with no host values, for an anonymous caller. */
  public ValidateOptions(
      @Nullable String profile,
      @Nullable String binding,
      Side side,
      boolean revealKeys,
      boolean feedback,
      boolean repair,
      @Nullable String callId) {
    this(profile, binding, side, revealKeys, feedback, repair, callId, Map.of(), Caller.ANONYMOUS);
  }

  public ValidateOptions withProfile(String profile) {
    return new ValidateOptions(
        profile, binding, side, revealKeys, feedback, repair, callId, hostValues, caller);
  }

  public ValidateOptions withBinding(String binding) {
    return new ValidateOptions(
        profile, binding, side, revealKeys, feedback, repair, callId, hostValues, caller);
  }

  public ValidateOptions withSide(Side side) {
    return new ValidateOptions(
        profile, binding, side, revealKeys, feedback, repair, callId, hostValues, caller);
  }

  public ValidateOptions withRevealKeys() {
    return new ValidateOptions(
        profile, binding, side, true, feedback, repair, callId, hostValues, caller);
  }

  public ValidateOptions withFeedback() {
    return new ValidateOptions(
        profile, binding, side, revealKeys, true, repair, callId, hostValues, caller);
  }

  public ValidateOptions withRepair() {
    return new ValidateOptions(
        profile, binding, side, revealKeys, feedback, true, callId, hostValues, caller);
  }

  public ValidateOptions withCallId(String callId) {
    return new ValidateOptions(
        profile, binding, side, revealKeys, feedback, repair, callId, hostValues, caller);
  }

  public ValidateOptions withHostValues(Map<String, JsonValue> hostValues) {
    return new ValidateOptions(
        profile, binding, side, revealKeys, feedback, repair, callId, hostValues, caller);
  }

  public ValidateOptions withCaller(Caller caller) {
    return new ValidateOptions(
        profile, binding, side, revealKeys, feedback, repair, callId, hostValues, caller);
  }
}

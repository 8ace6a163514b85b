package dev.tenon.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.Engine;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.ContractReader;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.engine.model.plugin.SelectedProfile;
import dev.tenon.engine.vendor.lower.Lowering;
import dev.tenon.engine.vendor.lower.VendorRules;
import java.util.List;

/** Tenon's side of each row, through its public interface wherever that has the operation. */
final class TenonJobs {
  private static final String PROFILE = "openai-strict";
  private static final Limits LIMITS = Limits.DEFAULTS;
  private static final Plugins PROFILES = Plugins.load();
  private static final Tenon TENON = new Engine(LIMITS, PROFILES);

  /** With no cache, so that each call does its work. */
  static final Tenon UNCACHED =
      new Engine(
          new Limits(
              LIMITS.bytes(),
              LIMITS.depth(),
              LIMITS.numberLength(),
              LIMITS.errors(),
              LIMITS.work(),
              0),
          PROFILES);

  private TenonJobs() {}

  static Job validating(Sample sample) {
    AdmittedContract contract = TENON.admit(sample.contract());
    return new Job(
        sample.documents(),
        json -> contract.validate(json, ValidateOptions.DEFAULTS) instanceof Verdict.Accepted);
  }

  /** From the bytes of the answer that a model would give to the bytes of the decoded instance. */
  static Job decoding(Sample sample) {
    AdmittedContract contract = TENON.admit(sample.contract());
    ValidateOptions options = ValidateOptions.DEFAULTS.withProfile(PROFILE);
    List<byte[]> answers =
        sample.documents().stream()
            .map(json -> (Verdict.Accepted) contract.encode(TENON.parse(json), options))
            .map(encoded -> JsonWriter.bytes(requireNonNull(encoded.instance())))
            .toList();
    return new Job(
        answers,
        json ->
            contract.validate(json, options) instanceof Verdict.Accepted accepted
                && JsonWriter.bytes(requireNonNull(accepted.instance())).length > 0);
  }

  static Job lowering(Sample sample) {
    LoadedSchema schema =
        LoadedSchema.admit(
            new ContractReader(PROFILES.toolForms(), LIMITS).read(sample.contract()).input(),
            LIMITS,
            new Budget(LIMITS.work()));
    SelectedProfile selection = PROFILES.select(PROFILE);
    VendorRules vendor = new VendorRules(selection.vendor(), selection.revision());
    return new Job(
        List.of(sample.schema()),
        unused ->
            JsonWriter.bytes(
                        Lowering.lower(schema, vendor, LIMITS, new Budget(LIMITS.work())).schema())
                    .length
                > 0);
  }

  /** Writes all of the profile's envelopes, each of which holds the schema. */
  static Job compilingCold(Sample sample) {
    return new Job(
        List.of(JsonWriter.bytes(sample.contract())),
        json -> JsonValues.bytes(UNCACHED.admit(json).compile(PROFILE).envelopes()).length > 0);
  }
}

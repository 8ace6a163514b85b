package dev.tenon.engine.model.admit;

import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.api.Limits;
import dev.tenon.api.Side;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.ContractReader.Reading;
import dev.tenon.engine.model.schema.SchemaSource;
import org.jspecify.annotations.Nullable;

/** A contract with its admitted schemas: what a profile compiles. */
public record LoadedContract(Contract contract, LoadedSchema input, @Nullable LoadedSchema output) {

  public static LoadedContract admit(Reading reading, Limits limits) {
    Budget budget = new Budget(limits.work());
    SchemaSource output = reading.output();
    return new LoadedContract(
        reading.contract(),
        LoadedSchema.admit(reading.input(), limits, budget),
        output == null ? null : LoadedSchema.admit(output, limits, budget));
  }

  public LoadedSchema schema(Side side) {
    if (side == Side.INPUT) {
      return input;
    }
    if (output == null) {
      throw new TenonException(Code.INVALID_REQUEST, "the contract has no \"outputSchema\"");
    }
    return output;
  }

  public long weight() {
    return input.graph().weight() + (output == null ? 0 : output.graph().weight());
  }

  /** The same contract as a model is shown it: with this schema in place of its own. */
  public LoadedContract showing(SchemaSource shown, Limits limits) {
    return new LoadedContract(
        contract.withSchema(shown.schema(), shown.resources()),
        LoadedSchema.admit(shown, limits, new Budget(limits.work())),
        output);
  }
}

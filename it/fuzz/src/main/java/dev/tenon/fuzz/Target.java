package dev.tenon.fuzz;

import jakarta.json.JsonObject;
import java.util.List;

/** One thing to fuzz. An input is JSON, so that any can be shrunk, printed and kept as a test. */
interface Target {
  List<Target> ALL =
      List.of(
          new ContractTarget("contract"),
          new AnswerTarget("validate", false),
          new AnswerTarget("decode", true),
          new PatternTarget(),
          new PointerTarget("pointer"),
          new MigrationTarget("migration"),
          new ProtocolTarget("protocol"),
          new RepairTarget("repair"),
          new SourceTarget("source"),
          new ToolsTarget("tools"),
          new WrapperTarget("wrapper"));

  /** Its name for {@code --only}. */
  String name();

  JsonObject input(Dice dice, Seeds seeds);

  /**
   * Throws whatever the library does, or an {@link AssertionError} for a wrong answer.
   *
   * @return whether the input got far enough to be judged
   */
  boolean check(JsonObject input);
}

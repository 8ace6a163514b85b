package dev.tenon.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/**
 * The manual's sample validation, as a whole process: a YAML contract that refers to a second file.
 */
final class StartRow implements Row {
  private static final double TARGET = 20;
  private static final int ROUNDS = 15;

  @Override
  public String name() {
    return "start";
  }

  @Override
  public boolean run(Timings timings) throws IOException {
    Path samples = Backlog.ROOT.resolve("app/cli/samples");
    String contract = samples.resolve("contracts/send_parcel.yaml").toString();
    String data = samples.resolve("data/parcel.json").toString();
    Duel duel =
        Duel.of(
            ROUNDS,
            Duel.java(0, "-jar", Duel.COMMAND_LINE, "validate", contract, data),
            Duel.java(0, "-version"));
    double ratio = duel.own() / duel.baseline();
    System.out.printf(
        Locale.ROOT,
        "%nCommand line, one small validation, against java -version%n"
            + "  %.1f times its time (%.0f ms against %.0f ms)%n"
            + "    target at most %.0f times: %s%n",
        ratio,
        1e3 * duel.own(),
        1e3 * duel.baseline(),
        TARGET,
        Row.verdict(ratio <= TARGET));
    return ratio <= TARGET;
  }
}

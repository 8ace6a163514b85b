package com.example;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.files.ContractFiles;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.annotations.QuarkusMain;
import io.vertx.core.json.JsonObject;
import java.nio.file.Path;
import java.util.List;

/** Admits, compiles and validates, and exits with a failure if an answer is wrong. */
@QuarkusMain
public class Application implements QuarkusApplication {
  @Override
  public int run(String... arguments) {
    Tenon tenon = Tenon.builder().build();
    AdmittedContract contract =
        new ContractFiles(tenon, Path.of(""))
            .all(List.of("contracts"), Throwable::printStackTrace)
            .get(0)
            .admit(tenon);
    expect(true, contract.compile("openai-strict").envelopes().containsKey("tool"));
    expect(List.of(), faults(contract, "Ζωή", null));
    expect(List.of("/recipient"), faults(contract, "Zoe", 10));
    expect(List.of("/minBudget"), faults(contract, "Ζωή", 30));
    // The host's own Vert.x works too.
    expect("{\"a\":1}", JsonObject.of("a", 1).encode());
    return 0;
  }

  private static List<String> faults(AdmittedContract contract, String recipient, Integer least) {
    String answer =
        "{\"recipient\": \"%s\", \"minBudget\": %s, \"maxBudget\": 20}".formatted(recipient, least);
    ValidateOptions options = ValidateOptions.DEFAULTS.withProfile("openai-strict");
    return contract.validate(answer.getBytes(UTF_8), options) instanceof Verdict.Rejected rejected
        ? rejected.errors().stream().map(Violation::pointer).toList()
        : List.of();
  }

  private static void expect(Object expected, Object actual) {
    if (!expected.equals(actual)) {
      throw new IllegalStateException("Expected " + expected + ", but got " + actual);
    }
  }
}

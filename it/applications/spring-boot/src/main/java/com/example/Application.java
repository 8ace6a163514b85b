package com.example;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.files.ContractFiles;
import java.nio.file.Path;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** Admits, compiles and validates, and exits with a failure if an answer is wrong. */
@SpringBootApplication
public class Application {
  @Bean
  Tenon tenon() {
    return Tenon.builder().build();
  }

  public static void main(String[] arguments) {
    Tenon tenon = SpringApplication.run(Application.class, arguments).getBean(Tenon.class);
    AdmittedContract contract =
        new ContractFiles(tenon, Path.of(""))
            .all(List.of("contracts"), Throwable::printStackTrace)
            .get(0)
            .admit(tenon);
    expect(true, contract.compile("openai-strict").envelopes().containsKey("tool"));
    expect(List.of(), faults(contract, "Ζωή", null));
    expect(List.of("/recipient"), faults(contract, "Zoe", 10));
    expect(List.of("/minBudget"), faults(contract, "Ζωή", 30));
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

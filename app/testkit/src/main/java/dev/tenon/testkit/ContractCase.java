package dev.tenon.testkit;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Verdict;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;

/** A contract with labelled instances. Its expected results are the same for every vendor. */
record ContractCase(String name, JsonObject json) {
  /** A word that cases put in their instances, and that no rejection may repeat. */
  private static final String PRIVATE = "PRIVATE";

  private static final Set<String> MEMBERS =
      Set.of("about", "contract", "valid", "narrowed", "invalid", "shown");

  ContractCase {
    if (!json.containsKey("contract") || !MEMBERS.containsAll(json.keySet())) {
      throw new IllegalArgumentException(
          "the case %s needs a contract, and may have about, valid, narrowed, invalid and shown; it has %s"
              .formatted(name, json.keySet()));
    }
  }

  /** One case for each kind of fault that schema converters are known for. */
  static List<ContractCase> pitfalls() throws IOException {
    try (InputStream file =
        requireNonNull(ContractCase.class.getResourceAsStream("pitfalls.json"))) {
      return Json.read(file.readAllBytes()).asJsonObject().entrySet().stream()
          .map(each -> new ContractCase(each.getKey(), each.getValue().asJsonObject()))
          .toList();
    }
  }

  JsonObject contract() {
    return json.getJsonObject("contract");
  }

  void check(ContractChecks checks) {
    for (JsonValue instance : labelled(checks, "valid", true)) {
      if (checks.roundTrip(instance).isEmpty()) {
        throw new ProfileViolation("an instance listed as valid cannot be expressed", instance);
      }
    }
    labelled(checks, "narrowed", true).forEach(checks::roundTrip);
    for (JsonValue instance : labelled(checks, "invalid", false)) {
      if (checks.judge(instance) instanceof Verdict.Rejected rejected
          && rejected.toString().contains(PRIVATE)) {
        throw new ProfileViolation("a rejection repeats the answer's data", rejected);
      }
    }
    String schema = checks.result().schema().toString();
    int from = 0;
    for (String text : EmittedSchema.strings(json, "shown")) {
      from = schema.indexOf(text, from);
      if (from < 0) {
        throw new ProfileViolation("the model is not shown, in its turn, " + text, schema);
      }
    }
  }

  private List<JsonValue> labelled(ContractChecks checks, String label, boolean valid) {
    List<JsonValue> instances = Json.items(json, label);
    for (JsonValue instance : instances) {
      if (checks.isValid(instance) != valid) {
        throw new ProfileViolation("the contract disagrees with the label " + label, instance);
      }
    }
    return instances;
  }
}

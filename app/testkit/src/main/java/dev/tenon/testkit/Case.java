package dev.tenon.testkit;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Verdict;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;

/** A contract with labelled instances. What it demands holds for every vendor. */
record Case(String name, JsonObject json) {
  /** A word that cases put in their instances, and that no rejection may repeat. */
  private static final String PRIVATE = "PRIVATE";

  private static final Set<String> MEMBERS =
      Set.of("about", "contract", "valid", "narrowed", "invalid", "shown");

  Case {
    if (!json.containsKey("contract") || !MEMBERS.containsAll(json.keySet())) {
      throw new IllegalArgumentException(
          "the case %s needs a contract, and may have about, valid, narrowed, invalid and shown; it has %s"
              .formatted(name, json.keySet()));
    }
  }

  /** One case for each kind of fault that schema converters are known for. */
  static List<Case> pitfalls() throws IOException {
    try (InputStream file = requireNonNull(Case.class.getResourceAsStream("pitfalls.json"))) {
      return Json.READER.read(file.readAllBytes()).asJsonObject().entrySet().stream()
          .map(each -> new Case(each.getKey(), each.getValue().asJsonObject()))
          .toList();
    }
  }

  JsonObject contract() {
    return json.getJsonObject("contract");
  }

  void check(Trial trial) {
    for (JsonValue instance : labelled(trial, "valid", true)) {
      if (trial.roundTrip(instance).isEmpty()) {
        throw new Breach("an instance listed as valid cannot be expressed", instance);
      }
    }
    labelled(trial, "narrowed", true).forEach(trial::roundTrip);
    for (JsonValue instance : labelled(trial, "invalid", false)) {
      if (trial.judge(instance) instanceof Verdict.Rejected rejected
          && rejected.toString().contains(PRIVATE)) {
        throw new Breach("a rejection repeats the answer's data", rejected);
      }
    }
    String schema = trial.result().schema().toString();
    int from = 0;
    for (String text : Outline.strings(json, "shown")) {
      from = schema.indexOf(text, from);
      if (from < 0) {
        throw new Breach("the model is not shown, in its turn, " + text, schema);
      }
    }
  }

  private List<JsonValue> labelled(Trial trial, String label, boolean valid) {
    List<JsonValue> instances = Json.items(json, label);
    for (JsonValue instance : instances) {
      if (trial.isValid(instance) != valid) {
        throw new Breach("the contract disagrees with the label " + label, instance);
      }
    }
    return instances;
  }
}

package dev.tenon.engine.analysis.diff;

import dev.tenon.api.Contract;
import dev.tenon.engine.analysis.diff.change.ChangedRules;
import dev.tenon.engine.analysis.diff.proof.EquivalentSchemas;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedContract;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SubschemaKeywords;
import dev.tenon.spi.ToolForm;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells a change of words from a change of meaning. */
public final class Rewording {
  private static final Set<String> WORDING =
      Set.of("title", "description", "$comment", "examples", "example");

  private Rewording() {}

  /** Whether the two differ at most in titles, descriptions, comments and examples. */
  public static boolean explains(LoadedContract one, LoadedContract other, List<ToolForm> forms) {
    if (!meaning(one.contract(), forms).equals(meaning(other.contract(), forms))) {
      return false;
    }
    // A reference may lead into an example, which is then no mere wording.
    List<Schema> roots =
        Stream.of(one, other).flatMap(Rewording::schemas).map(LoadedSchema::root).toList();
    EquivalentSchemas likeness =
        new EquivalentSchemas(
            Stream.of(one, other).flatMap(Rewording::schemas).map(LoadedSchema::graph).toList(),
            new Budget(Long.MAX_VALUE));
    int count = roots.size() / 2;
    return IntStream.range(0, count)
        .allMatch(index -> likeness.of(roots.get(index)) == likeness.of(roots.get(count + index)));
  }

  private static Stream<LoadedSchema> schemas(LoadedContract loaded) {
    return Stream.concat(Stream.of(loaded.input()), Stream.ofNullable(loaded.output()));
  }

  private static Contract meaning(Contract contract, List<ToolForm> forms) {
    Map<String, JsonValue> metadata = new HashMap<>(contract.metadata());
    forms.forEach(form -> form.wording().forEach(metadata::remove));
    if (metadata.remove("annotations") instanceof JsonObject annotations) {
      Map<String, JsonValue> hints = new HashMap<>(annotations);
      hints.remove("title");
      if (!hints.isEmpty()) {
        metadata.put("annotations", Trees.object(hints));
      }
    }
    JsonValue output = contract.outputSchema();
    return new Contract(
        contract.name(),
        contract.version(),
        null,
        null,
        wordless(contract.schema()),
        output == null ? null : wordless(output),
        contract.dialect(),
        contract.assertFormats(),
        eachWordless(contract.resources()),
        contract.migration(),
        contract.breakingReason(),
        contract.readableUntil(),
        Trees.array(
            contract.rules().stream()
                .<JsonValue>map(rule -> ChangedRules.wordless(rule.asJsonObject()))
                .toList()),
        contract.hostFilled(),
        contract.waivers(),
        Trees.object(metadata),
        contract.downgrade());
  }

  private static JsonValue wordless(JsonValue schema) {
    if (schema instanceof JsonArray schemas) {
      return Trees.array(schemas.stream().map(Rewording::wordless).toList());
    }
    if (!(schema instanceof JsonObject keywords)) {
      return schema;
    }
    JsonObjectBuilder kept = Trees.object();
    keywords.forEach(
        (keyword, value) -> {
          if (SubschemaKeywords.OF_MAPS.contains(keyword) && value instanceof JsonObject named) {
            kept.add(keyword, eachWordless(named));
          } else if (!WORDING.contains(keyword)) {
            kept.add(
                keyword, SubschemaKeywords.OF_SCHEMAS.contains(keyword) ? wordless(value) : value);
          }
        });
    return kept.build();
  }

  private static JsonObject eachWordless(JsonObject named) {
    JsonObjectBuilder kept = Trees.object();
    named.forEach((name, schema) -> kept.add(name, wordless(schema)));
    return kept.build();
  }
}

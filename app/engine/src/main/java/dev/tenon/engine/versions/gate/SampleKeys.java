package dev.tenon.engine.versions.gate;

import dev.tenon.engine.analysis.diff.proof.DeclaredPart;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.pattern.PatternSampler;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonString;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Keys that stand for the members which schemas declare without naming them. */
final class SampleKeys {
  private static final int VARIANTS = 3;

  private SampleKeys() {}

  /** Some that match each pattern, and one for the entries of a map. */
  static Set<String> of(Collection<Schema> schemas, Generator generator, Budget budget) {
    Set<String> keys = new LinkedHashSet<>();
    for (Schema schema : schemas) {
      for (Keywords.PatternProperty each : schema.keywords().objects().patterns()) {
        PatternSampler sampler = new PatternSampler(each.pattern(), budget);
        IntStream.range(0, VARIANTS)
            .mapToObj(variant -> sampler.sample(1 + 4 * variant, variant))
            .filter(key -> each.pattern().find(key, budget))
            .forEach(keys::add);
      }
    }
    if (schemas.stream().anyMatch(DeclaredPart::isMap)) {
      entry(schemas, generator, budget).ifPresent(keys::add);
    }
    return keys;
  }

  private static Optional<String> entry(
      Collection<Schema> schemas, Generator generator, Budget budget) {
    List<Keywords.ObjectRules> rules =
        schemas.stream().map(schema -> schema.keywords().objects()).toList();
    Term names = rules.stream().map(each -> Term.of(each.names())).reduce(Term.ANY, Term::and);
    return generator.candidates(names, Kind.STRING, 16).stream()
        .map(key -> ((JsonString) key).getString())
        .filter(key -> rules.stream().noneMatch(each -> isListed(each, key, budget)))
        .findFirst();
  }

  private static boolean isListed(Keywords.ObjectRules rules, String key, Budget budget) {
    return rules.properties().containsKey(key)
        || rules.patterns().stream().anyMatch(each -> each.pattern().find(key, budget));
  }
}

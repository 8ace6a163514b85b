package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.engine.base.pattern.EcmaPattern;
import dev.tenon.engine.base.pattern.PatternOverlap;
import dev.tenon.engine.model.schema.Keywords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds contradictions in what is known of a string. */
final class StringContradictions {
  private StringContradictions() {}

  static boolean in(ProofCase at) {
    List<Keywords.StringRules> rules = at.rules(Keywords::strings).toList();
    if (at.facts(ValueFact.Malformed.class)
        .anyMatch(fact -> rules.stream().anyMatch(each -> each.asserted() == fact.format()))) {
      return true;
    }
    List<EcmaPattern> matched = new ArrayList<>();
    List<EcmaPattern> missed = new ArrayList<>();
    rules.forEach(each -> Optional.ofNullable(each.pattern()).ifPresent(matched::add));
    at.facts(ValueFact.Matching.class)
        .forEach(each -> (each.matches() ? matched : missed).add(each.pattern()));
    Set<String> sources = matched.stream().map(EcmaPattern::source).collect(Collectors.toSet());
    if (missed.stream().map(EcmaPattern::source).anyMatch(sources::contains)) {
      return true;
    }
    // The keywords of one schema alone rarely clash, and running patterns together is costly.
    return !at.facts().isEmpty()
        && !(matched.isEmpty() && missed.isEmpty())
        && new PatternOverlap(matched, missed, at.prover().budget)
            .isEmpty(at.size().min(), at.size().max());
  }
}

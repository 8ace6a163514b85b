package dev.tenon.engine.model.shape;

import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SizeRange;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one value must satisfy, with references and {@code allOf} flattened. Terms that
 * differ only in their descriptions are equal.
 */
public final class Term {
  /** Any value at all. */
  public static final Term ANY = new Term(Set.of(), Set.of(), Set.of());

  /** A term gets an index once it has more atoms than this, and has been asked as often. */
  private static final int FEW = 8;

  private static final AtomicLong SERIALS = new AtomicLong();

  private final Set<Schema> schemas;
  private final Set<Schema> atoms;
  private final Set<Set<Term>> alternatives;
  private final Set<Schema> barred;
  private final int hash;

  /**
   * Terms with the same number have equal alternatives. Nested alternatives share their parts, so
   * comparing them without this memory takes exponential time.
   */
  private volatile long serial;

  // Worked out on demand. Both have only final fields, so a race only works one out twice.
  private @Nullable List<Choice> choices;
  private @Nullable MemberIndex index;
  private int questions;

  /** The choices of so many of the first atoms, as a term that this one extends has found them. */
  private record Inherited(int atoms, List<Choice> choices) {}

  private @Nullable Inherited inherited;

  private Term(Set<Schema> schemas, Set<Set<Term>> alternatives, Set<Schema> barred) {
    this.schemas = schemas;
    this.atoms = atomsOf(schemas);
    this.alternatives = alternatives;
    this.barred = barred;
    this.serial = alternatives.isEmpty() ? 0 : SERIALS.incrementAndGet();
    this.hash = (atoms.hashCode() * 31 + alternatives.hashCode()) * 31 + barred.hashCode();
  }

  /** The term of a schema; a missing one allows anything. */
  public static Term of(@Nullable Schema schema) {
    if (schema == null) {
      return ANY;
    }
    List<Schema> conjuncts = schema.conjuncts();
    return new Term(
        conjuncts.size() == 1
            ? Set.of(schema)
            : Collections.unmodifiableSet(new LinkedHashSet<>(conjuncts)),
        Set.of(),
        Set.of());
  }

  /** What at least one of the options allows. There must be one. */
  public static Term either(Collection<Term> options) {
    Set<Term> flat = new LinkedHashSet<>();
    for (Term option : options) {
      boolean isOnlyAChoice =
          option.schemas.isEmpty() && option.barred.isEmpty() && option.alternatives.size() == 1;
      flat.addAll(isOnlyAChoice ? option.alternatives.iterator().next() : Set.of(option));
    }
    return flat.size() == 1 ? flat.iterator().next() : new Term(Set.of(), Set.of(flat), Set.of());
  }

  /** What the schema does not allow. */
  public static Term not(Schema schema) {
    return new Term(Set.of(), Set.of(), Set.of(schema));
  }

  public Term and(Term other) {
    if (isBlank() || other.isBlank()) {
      return isBlank() ? other : this;
    }
    Term both =
        new Term(
            union(schemas, other.schemas),
            union(alternatives, other.alternatives),
            union(barred, other.barred));
    List<Choice> known = choices;
    both.inherited =
        known == null || known.isEmpty() || !alternatives.isEmpty()
            ? inherited
            : new Inherited(atoms.size(), known);
    return both;
  }

  /** The schemas whose own keywords apply. */
  public Set<Schema> atoms() {
    return atoms;
  }

  public Stream<Keywords.ObjectRules> objectRules() {
    return atoms.stream().map(atom -> atom.keywords().objects());
  }

  public Stream<Keywords.ArrayRules> arrayRules() {
    return atoms.stream().map(atom -> atom.keywords().arrays());
  }

  /** The keys that the atoms spell out, in a new set. */
  public Set<String> namedKeys() {
    Set<String> named = new LinkedHashSet<>();
    objectRules().forEach(rules -> rules.forEachNamed(named::add));
    return named;
  }

  /** The lengths or counts that every atom allows. */
  public SizeRange size(Function<Keywords, SizeRange> keyword) {
    return atoms.stream().map(Schema::keywords).map(keyword).reduce(SizeRange.ANY, SizeRange::and);
  }

  /** The atoms that may have a schema for this member, and perhaps others. */
  public Collection<Schema> atomsAbout(String key, Budget budget) {
    MemberIndex known = index;
    if (known == null) {
      if (atoms.size() <= FEW || ++questions <= FEW) {
        return atoms();
      }
      known = new MemberIndex(atoms, budget);
      index = known;
    }
    return known.about(key);
  }

  List<Choice> choices() {
    List<Choice> known = choices;
    if (known == null) {
      Inherited start = inherited;
      known =
          start == null
              ? Choice.find(this, 0, List.of())
              : Choice.find(this, start.atoms, start.choices);
      choices = known;
    }
    return known;
  }

  /** The atoms and the schemas that only describe or refer, the nearest first. */
  public Set<Schema> schemas() {
    return schemas;
  }

  /** The schemas that the value must not satisfy, apart from those under an atom's {@code not}. */
  public Set<Schema> barred() {
    return barred;
  }

  Set<Set<Term>> alternatives() {
    return alternatives;
  }

  public boolean isAny() {
    return atoms.isEmpty() && alternatives.isEmpty() && barred.isEmpty();
  }

  /** Whether no schema speaks of the value at all, not even {@code true}. */
  public boolean isBlank() {
    return schemas.isEmpty() && isAny();
  }

  private static boolean matters(Schema schema) {
    Keywords.Logic logic = schema.keywords().logic();
    return schema.keywords().constrains()
        || !logic.anyOf().isEmpty()
        || !logic.oneOf().isEmpty()
        || logic.not() != null
        || logic.condition() != null
        || !logic.dependents().isEmpty();
  }

  private static Set<Schema> atomsOf(Set<Schema> schemas) {
    if (schemas.size() == 1) {
      return matters(schemas.iterator().next()) ? schemas : Set.of();
    }
    Set<Schema> atoms = new LinkedHashSet<>();
    for (Schema schema : schemas) {
      if (matters(schema)) {
        atoms.add(schema);
      }
    }
    if (atoms.size() == 1) {
      return Set.of(atoms.iterator().next());
    }
    return atoms.size() == schemas.size() ? schemas : Collections.unmodifiableSet(atoms);
  }

  private static <T> Set<T> union(Set<T> left, Set<T> right) {
    if (left.isEmpty() || right.isEmpty()) {
      return left.isEmpty() ? right : left;
    }
    Set<T> both = new LinkedHashSet<>(left);
    both.addAll(right);
    return Collections.unmodifiableSet(both);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Term term)
        || hash != term.hash
        || !atoms.equals(term.atoms)
        || !barred.equals(term.barred)) {
      return false;
    }
    if (serial == term.serial) {
      return true;
    }
    if (!alternatives.equals(term.alternatives)) {
      return false;
    }
    long least = Math.min(serial, term.serial);
    serial = least;
    term.serial = least;
    return true;
  }

  @Override
  public int hashCode() {
    return hash;
  }
}

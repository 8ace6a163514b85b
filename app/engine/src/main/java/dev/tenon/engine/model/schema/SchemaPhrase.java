package dev.tenon.engine.model.schema;

import static java.util.stream.Collectors.joining;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.pattern.EcmaPattern;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Describes a whole schema in a phrase. */
public final class SchemaPhrase {
  private static final int DEPTH = 2;
  private static final int MAX_BRANCHES = 8;

  /** A model must choose among all the listed values, and has no use for boilerplate. */
  private final boolean forPrompt;

  /** Whether the phrase has said all that the schema demands. */
  private boolean whole = true;

  private SchemaPhrase(boolean forPrompt) {
    this.forPrompt = forPrompt;
  }

  /** What a schema roughly stands for, such as {@code an object with "id"}. */
  public static String rough(Schema schema) {
    String phrase = new SchemaPhrase(false).of(schema, DEPTH);
    return phrase.isEmpty() ? exact(schema) : phrase;
  }

  /** For where leaving something out would turn the meaning, as under {@code not}. */
  public static String exact(Schema schema) {
    SchemaPhrase describer = new SchemaPhrase(false);
    String phrase = describer.of(schema, DEPTH);
    if (describer.whole) {
      return phrase.isEmpty() ? "any value" : phrase;
    }
    Schema telling = schema;
    while (telling.keywords().onlyRefers()) {
      telling = telling.keywords().inPlace().get(0);
    }
    return "a match for the schema " + Wording.shortened(telling.source().toString());
  }

  /** The branches of a union, each told apart from the others. */
  public static String branches(List<Schema> branches) {
    List<Schema> shown = branches.subList(0, Math.min(branches.size(), 100));
    boolean distinct = shown.stream().map(SchemaPhrase::rough).distinct().count() == shown.size();
    return Wording.list(branches, distinct ? SchemaPhrase::rough : SchemaPhrase::exact, "or");
  }

  /** As {@link #rough}, for a schema that lists values or bounds them. A type alone is none. */
  public static Optional<String> restriction(Schema schema) {
    SchemaPhrase describer = new SchemaPhrase(true);
    boolean restricts =
        schema.conjuncts().stream()
            .map(Schema::keywords)
            .anyMatch(
                keywords -> keywords.literals() != null || !describer.bounds(keywords).isEmpty());
    return restricts ? Optional.of(describer.of(schema, DEPTH)) : Optional.empty();
  }

  /** Empty if it has nothing to say. */
  private String of(Schema schema, int depth) {
    List<Keywords> parts = schema.conjuncts().stream().map(Schema::keywords).toList();
    Types types = Types.ANY;
    Set<String> required = new LinkedHashSet<>();
    List<String> details = new ArrayList<>();
    for (Keywords part : parts) {
      List<JsonValue> literals = part.literals();
      if (literals != null) {
        return forPrompt && literals.size() > 1
            ? literals.stream().map(JsonValue::toString).collect(joining(", ", "one of ", ""))
            : Wording.literals(literals);
      }
      types = types.and(part.types());
      required.addAll(part.objects().required());
      details.addAll(bounds(part));
      addBelow(part, depth, details);
    }
    if (!required.isEmpty()) {
      types = types.equals(Types.ANY) ? Types.of(Kind.OBJECT) : types;
      details.add(0, "with " + Wording.names(required, "and"));
    }
    return ((types.equals(Types.ANY) ? "" : Wording.types(types))
            + " "
            + String.join(", ", details))
        .strip();
  }

  private void addBelow(Keywords part, int depth, List<String> details) {
    Keywords.Logic logic = part.logic();
    List<Schema> union = logic.anyOf().isEmpty() ? logic.oneOf() : logic.anyOf();
    Schema items = part.arrays().prefix().isEmpty() ? part.arrays().rest() : null;
    whole &=
        part.below().isEmpty()
            && part.inPlace().size() == logic.conjuncts().size()
            && part.objects().dependents().isEmpty();
    String each = items == null || depth == 0 ? "" : of(items, depth - 1);
    if (!each.isEmpty()) {
      details.add("in which each item is " + each);
    }
    if (!union.isEmpty() && union.size() <= MAX_BRANCHES && depth > 0) {
      List<String> options =
          union.stream().map(branch -> of(branch, depth - 1)).distinct().toList();
      if (!options.contains("")) {
        details.add(Wording.list(options, "or"));
      }
    }
  }

  /** What a model should know of the bounds on one kind of value, given words for a pattern. */
  public static List<String> limits(
      Keywords keywords, Kind kind, Function<EcmaPattern, Optional<String>> words) {
    return new SchemaPhrase(true).bounds(keywords, kind, words);
  }

  private List<String> bounds(Keywords keywords) {
    return Stream.of(Kind.NUMBER, Kind.STRING, Kind.ARRAY, Kind.OBJECT)
        .flatMap(
            kind ->
                bounds(
                    keywords,
                    kind,
                    pattern -> Optional.of("matched by " + Wording.shortened(pattern.source())))
                    .stream())
        .toList();
  }

  private List<String> bounds(
      Keywords keywords, Kind kind, Function<EcmaPattern, Optional<String>> words) {
    List<String> bounds = new ArrayList<>();
    switch (kind) {
      case NUMBER -> {
        keywords.numbers().bounds().stream()
            .filter(bound -> !forPrompt || !bound.isBoilerplate())
            .forEach(bound -> bounds.add(bound.phrase()));
        if (keywords.numbers().multipleOf() != null) {
          bounds.add("divisible by " + keywords.numbers().multipleOf());
        }
      }
      case STRING -> {
        Keywords.StringRules strings = keywords.strings();

        addSize(strings.length(), "character", bounds);
        Optional.ofNullable(strings.pattern()).flatMap(words).ifPresent(bounds::add);
        if (strings.asserted() != null) {
          bounds.add("in the format " + strings.format());
        }
      }
      case ARRAY -> {
        addSize(keywords.arrays().size(), "item", bounds);
        if (keywords.arrays().unique()) {
          bounds.add("with no item twice");
        }
      }
      case OBJECT -> addSize(keywords.objects().size(), "member", bounds);
      case BOOLEAN, NULL -> {}
    }
    return bounds;
  }

  private void addSize(SizeRange size, String noun, List<String> bounds) {
    SizeRange told =
        forPrompt && !size.hasReachableMax() ? new SizeRange(size.min(), Long.MAX_VALUE) : size;
    if (!told.equals(SizeRange.ANY)) {
      bounds.add("of " + Wording.size(told, noun));
    }
  }
}

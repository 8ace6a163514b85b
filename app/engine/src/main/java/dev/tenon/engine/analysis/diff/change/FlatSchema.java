package dev.tenon.engine.analysis.diff.change;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Location;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one version demands of one value, with references and {@code allOf} flattened.
 *
 * @param branches the options of its unions. A union that only adds null is flattened too.
 */
public record FlatSchema(
    Schema schema,
    Term term,
    Types types,
    @Nullable List<JsonValue> literals,
    List<Schema> branches) {

  /** A keyword's value, and the schema that it is written in. */
  record Said<T>(T value, Schema in) {
    Location at(String keyword) {
      return in.location().child(keyword);
    }
  }

  public static FlatSchema of(Schema schema, TypeInference typing) {
    Term term = Term.of(schema);
    Types types = typing.allowed(term);
    List<Schema> branches = branches(term, typing);
    if (branches.size() == 1) {
      term = term.and(Term.of(branches.get(0)));
      branches = branches(Term.of(branches.get(0)), typing);
    }
    return new FlatSchema(schema, term, types, typing.literals(term), branches);
  }

  private static List<Schema> branches(Term term, TypeInference typing) {
    return term.atoms().stream()
        .map(atom -> atom.keywords().logic())
        .flatMap(logic -> Stream.concat(logic.anyOf().stream(), logic.oneOf().stream()))
        .filter(branch -> !typing.allowed(Term.of(branch)).equals(Types.of(Kind.NULL)))
        .toList();
  }

  /** The literals, null aside, that the other list lacks. */
  public static List<JsonValue> missing(List<JsonValue> values, List<JsonValue> from) {
    Set<String> keys = from.stream().map(Trees::key).collect(Collectors.toSet());
    return values.stream()
        .filter(value -> !Trees.isNull(value) && !keys.contains(Trees.key(value)))
        .toList();
  }

  /** Whether it says nothing beside its branches, but perhaps a type. */
  boolean isOnlyAUnion() {
    return !branches.isEmpty()
        && term.atoms().stream()
            .allMatch(
                atom ->
                    Stream.of(Kind.values()).noneMatch(kind -> TypeInference.speaksOf(atom, kind)));
  }

  /** Whether both allow the kind. Otherwise its keywords came or went with the type. */
  boolean shares(Kind kind, FlatSchema other) {
    return types.has(kind) && other.types.has(kind);
  }

  <T> List<Said<T>> all(Function<Keywords, @Nullable T> keyword) {
    List<Said<T>> all = new ArrayList<>();
    for (Schema atom : term.atoms()) {
      T value = keyword.apply(atom.keywords());
      if (value != null) {
        all.add(new Said<>(value, atom));
      }
    }
    return all;
  }

  /** The subschemas that a keyword holds under keys. Of several for one key, the nearest counts. */
  public Map<String, Schema> keyed(Function<Keywords, Map<String, Schema>> keyword) {
    Map<String, Schema> found = new LinkedHashMap<>();
    term.atoms().forEach(atom -> keyword.apply(atom.keywords()).forEach(found::putIfAbsent));
    return found;
  }

  /** Each required member, with the schema that requires it. */
  public Map<String, Schema> required() {
    Map<String, Schema> required = new LinkedHashMap<>();
    for (Schema atom : term.atoms()) {
      atom.keywords().objects().required().forEach(name -> required.putIfAbsent(name, atom));
    }
    return required;
  }

  /** The nearest value of a keyword that only describes. */
  Optional<Said<JsonValue>> annotation(String keyword) {
    return term.schemas().stream()
        .flatMap(
            each ->
                Stream.ofNullable(each.annotation(keyword)).map(value -> new Said<>(value, each)))
        .findFirst();
  }

  /** Where the first of these keywords is written, or else the schema itself. */
  Location place(String... keywords) {
    return Stream.of(keywords)
        .flatMap(keyword -> annotation(keyword).map(said -> said.at(keyword)).stream())
        .findFirst()
        .orElse(schema.location());
  }
}

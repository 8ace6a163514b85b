package dev.tenon.engine.model.schema;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The documents that a schema may name: the meta-schemas, its contract's resources and trusted
 * ones.
 */
final class AvailableDocuments {
  /** The unversioned URI says no more than silence does. */
  private static final String UNVERSIONED = "json-schema.org/schema";

  private static final Map<String, Draft> SHORT_NAMES =
      Map.of(
          "2020-12",
          Draft.DRAFT_2020_12,
          "2019-09",
          Draft.DRAFT_2019_09,
          "7",
          Draft.DRAFT_7,
          "6",
          Draft.DRAFT_6,
          "4",
          Draft.DRAFT_4);

  /** A document, under its key in the resources. */
  record Document(String key, JsonValue schema) {}

  private final SchemaSource source;
  private final Map<String, Document> byUri = new HashMap<>();

  AvailableDocuments(SchemaSource source) {
    this.source = source;
    source.resources().forEach((key, schema) -> offer(key, new Document(key, schema)));
    source
        .resources()
        .forEach(
            (key, schema) -> {
              if (schema instanceof JsonObject object) {
                offer(
                    Uris.resolve(key, object.getString("$id", object.getString("id", ""))),
                    new Document(key, schema));
              }
            });
  }

  private void offer(String uri, Document document) {
    byUri.putIfAbsent(Uris.withoutFragment(Uris.resolve("", uri)), document);
  }

  private Optional<Document> find(String uri) {
    return MetaSchemas.find(uri)
        .map(meta -> new Document(uri, meta))
        .or(() -> Optional.ofNullable(byUri.get(Uris.withoutFragment(uri))));
  }

  Document require(String uri, Location at) {
    return find(uri)
        .or(() -> source.trusted().find(uri).map(schema -> new Document(uri, schema)))
        .orElseThrow(
            () ->
                source.refuse(
                    Code.UNRESOLVED_REFERENCE,
                    at,
                    JsonValues.quote(uri)
                        + " is not in the contract or the registry, and nothing is ever fetched; add it to \"resources\""));
  }

  /** The dialect of a schema that has no {@code $schema}. */
  Dialect defaultDialect() {
    String name = source.dialect();
    if (name == null) {
      return Dialect.UNDECLARED;
    }
    Draft draft =
        SHORT_NAMES.get(name.startsWith("draft") ? name.replaceFirst("^draft-?0?", "") : name);
    return draft == null ? dialect(name, "/dialect", 0) : Dialect.of(draft);
  }

  boolean isCustom(String uri) {
    return standard(uri).isEmpty();
  }

  Dialect dialect(String uri, Location at) {
    return standard(uri).orElseGet(() -> dialect(uri, source.pointerTo(at), 0));
  }

  private static Optional<Dialect> standard(String uri) {
    return Draft.bare(uri).equals(UNVERSIONED)
        ? Optional.of(Dialect.UNDECLARED)
        : Draft.withUri(uri).map(Dialect::of);
  }

  private Dialect dialect(String uri, String pointer, int depth) {
    Optional<Dialect> standard = standard(uri);
    if (standard.isPresent()) {
      return standard.get();
    }
    if (!(find(uri).map(Document::schema).orElse(null) instanceof JsonObject meta) || depth > 8) {
      throw new TenonException(
          Code.UNRESOLVED_REFERENCE,
          JsonValues.quote(uri)
              + " is not Draft 2020-12, 2019-09, 7, 6 or 4, nor a meta-schema in"
              + " \"resources\" that builds on one of them",
          pointer);
    }
    Dialect base =
        dialect(meta.getString("$schema", Draft.DRAFT_2020_12.uri()), pointer, depth + 1);
    return base.knows("$vocabulary") && meta.get("$vocabulary") instanceof JsonObject vocabularies
        ? base.withVocabularies(
            vocabularies,
            unknown ->
                new TenonException(
                    Code.INVALID_CONTRACT,
                    "the meta-schema requires the vocabulary "
                        + JsonValues.quote(unknown)
                        + ", which is not supported",
                    pointer))
        : base;
  }
}

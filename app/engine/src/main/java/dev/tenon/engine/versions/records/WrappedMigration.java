package dev.tenon.engine.versions.records;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.api.PreparedMigration;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.SourceReader;
import dev.tenon.engine.base.limits.StackGuard;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Migrates the record at one place in each instance, and leaves the wrapper around it alone. Errors
 * and patches point into the whole instance. The fingerprint is the record's.
 */
public final class WrappedMigration implements PreparedMigration {
  private final PreparedMigration records;
  private final String pointer;
  private final List<String> tokens;
  private final JsonReader reader;

  private WrappedMigration(PreparedMigration records, String pointer, JsonReader reader) {
    this.records = records;
    this.pointer = pointer;
    this.tokens = Pointers.parse(pointer).orElseThrow();
    this.reader = reader;
  }

  public static PreparedMigration at(String pointer, PreparedMigration records, JsonReader reader) {
    return pointer.isEmpty() ? records : new WrappedMigration(records, pointer, reader);
  }

  @Override
  public Verdict migrate(JsonValue instance) {
    JsonValue record = Pointers.follow(instance, tokens);
    return record == null ? noRecord() : inside(instance, records.migrate(record));
  }

  @Override
  public Verdict migrate(byte[] json) {
    return inText(json, records::migrate);
  }

  @Override
  public Verdict convert(byte[] json, Runnable onLoss) {
    return inText(json, record -> records.convert(record, onLoss));
  }

  @Override
  public Verdict convert(byte[] json) {
    return inText(json, records::convert);
  }

  /** Cuts the record out of the text, so that no second tree of it is built. */
  private Verdict inText(byte[] json, Function<byte[], Verdict> migration) {
    try {
      SourceReader.Span span =
          json.length > reader.limits().bytes()
              ? null
              : SourceReader.find(json, tokens, reader.limits());
      if (span == null) {
        JsonValue unused = reader.read(json);
        return noRecord();
      }
      ByteArrayOutputStream rest = new ByteArrayOutputStream();
      rest.write(json, 0, span.start());
      rest.write('0');
      rest.write(json, span.end(), json.length - span.end());
      JsonValue wrapper =
          StackGuard.guarded(() -> SourceReader.readCompact(rest.toByteArray(), reader));
      return inside(wrapper, migration.apply(Arrays.copyOfRange(json, span.start(), span.end())));
    } catch (TenonException e) {
      if (e.problem().code() == Code.INVALID_JSON) {
        // Throws the same fault, with its place in the whole text.
        JsonValue unused = reader.read(json);
      }
      throw e;
    }
  }

  private Verdict noRecord() {
    return new Verdict.Rejected(
            new Violation(Code.SCHEMA_VALIDATION, pointer, "there is no record at this pointer"))
        .at(Verdict.Stage.SOURCE);
  }

  private Verdict inside(JsonValue wrapper, Verdict verdict) {
    if (verdict instanceof Verdict.Rejected rejected) {
      List<Violation> errors = rejected.errors().stream().map(this::fromWrapper).toList();
      return new Verdict.Rejected(errors, rejected.truncated(), rejected.stage(), null);
    }
    if (verdict instanceof Verdict.Migrated migrated) {
      return new Verdict.Migrated(
          rewrapped(wrapper, migrated.instance()),
          migrated.provenance(),
          migrated.lossless(),
          JsonValues.array(
              migrated.rollback().stream().map(each -> fromWrapper(each.asJsonObject())).toList()));
    }
    JsonValue result = requireNonNull(((Verdict.Accepted) verdict).instance());
    return new Verdict.Accepted(rewrapped(wrapper, result), null);
  }

  private JsonValue rewrapped(JsonValue wrapper, JsonValue record) {
    EditableTree copy = new EditableTree(wrapper);
    copy.replace(tokens, record);
    return copy.build();
  }

  private JsonObject fromWrapper(JsonObject operation) {
    return JsonValues.JSON
        .createObjectBuilder(operation)
        .add("path", pointer + operation.getString("path"))
        .build();
  }

  private Violation fromWrapper(Violation error) {
    return new Violation(
        error.code(),
        pointer + error.pointer(),
        error.keyword(),
        error.schemaPointer(),
        error.property(),
        error.rule(),
        error.message());
  }
}

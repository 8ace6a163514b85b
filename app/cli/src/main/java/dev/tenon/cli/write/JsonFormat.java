package dev.tenon.cli.write;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Verdict;
import jakarta.json.JsonValue;
import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** Writes JSON. */
public final class JsonFormat {
  private JsonFormat() {}

  /** JSON-B is slow to start, so only a command that needs it does that. */
  private static final class LazyJsonb {
    static final Jsonb JSONB = JsonbBuilder.create();
  }

  /** An answer as the REST interface writes it. */
  public static String json(Object answer) {
    return answer instanceof Verdict verdict
        ? JsonValues.text(verdict.toJson())
        : answer instanceof JsonValue value
            ? JsonValues.text(value)
            : LazyJsonb.JSONB.toJson(answer);
  }

  /** Indented for people and for version control, the same on every system. */
  public static String pretty(JsonValue value) {
    int any = Integer.MAX_VALUE;
    JsonFactory factory =
        JsonFactory.builder()
            .streamReadConstraints(
                StreamReadConstraints.builder()
                    .maxNestingDepth(any)
                    .maxNumberLength(any)
                    .maxStringLength(any)
                    .build())
            .streamWriteConstraints(StreamWriteConstraints.builder().maxNestingDepth(any).build())
            .build();
    DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withObjectEmptySeparator("")
            .withArrayEmptySeparator("");
    StringWriter text = new StringWriter();
    try (JsonParser in = factory.createParser(JsonValues.text(value));
        JsonGenerator out = factory.createGenerator(text)) {
      out.setPrettyPrinter(
          new DefaultPrettyPrinter(separators)
              .withObjectIndenter(indenter)
              .withArrayIndenter(indenter));
      while (in.nextToken() != null) {
        if (in.currentToken().isNumeric()) {
          out.writeNumber(in.getText());
        } else {
          out.copyCurrentEvent(in);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }
}

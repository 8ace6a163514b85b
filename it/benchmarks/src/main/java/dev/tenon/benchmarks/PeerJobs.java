package dev.tenon.benchmarks;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.OutputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.json.Json;
import io.vertx.core.json.JsonObject;
import io.vertx.json.schema.Draft;
import io.vertx.json.schema.JsonSchema;
import io.vertx.json.schema.JsonSchemaOptions;
import io.vertx.json.schema.Validator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** The peers and the floors, each in its fastest mode and with the sample's format checking. */
final class PeerJobs {
  private static final JsonMapper JACKSON_3 = JsonMapper.shared();
  private static final ObjectMapper JACKSON_2 = new ObjectMapper();

  private PeerJobs() {}

  static Job networknt(Sample sample, boolean collectsErrors) {
    SchemaRegistryConfig config =
        SchemaRegistryConfig.builder().formatAssertionsEnabled(sample.assertsFormats()).build();
    Schema schema =
        SchemaRegistry.withDefaultDialect(
                SpecificationVersion.DRAFT_2020_12,
                registry ->
                    registry
                        .schemaRegistryConfig(config)
                        .schemaLoader(loader -> loader.fetchRemoteResources(false)))
            .getSchema(JACKSON_3.readTree(sample.schema()));
    schema.initializeValidators();
    return new Job(
        sample.documents(),
        collectsErrors
            ? json -> schema.validate(JACKSON_3.readTree(json)).isEmpty()
            : json -> schema.validate(JACKSON_3.readTree(json), OutputFormat.BOOLEAN));
  }

  /** Vert.x always checks formats, as the tool calls ask. */
  static Job vertx(Sample sample) {
    JsonObject schema = new JsonObject(Buffer.buffer(sample.schema()));
    Draft draft =
        schema.containsKey("$schema")
            ? Draft.fromIdentifier(schema.getString("$schema"))
            : Draft.DRAFT202012;
    Validator validator =
        Validator.create(
            JsonSchema.of(schema),
            new JsonSchemaOptions().setDraft(draft).setBaseUri("urn:sample"));
    return new Job(
        sample.documents(),
        json -> validator.validate(Json.decodeValue(Buffer.buffer(json))).getValid());
  }

  static Job tokenSkip(Sample sample) {
    return new Job(
        sample.documents(),
        json -> {
          try (JsonParser parser = JACKSON_2.getFactory().createParser(json)) {
            parser.nextToken();
            return parser.skipChildren().nextToken() == null;
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  static Job schemaCopy(Sample sample) {
    return new Job(
        List.of(sample.schema()),
        json -> {
          try {
            return JACKSON_2.writeValueAsBytes(JACKSON_2.readTree(json)).length > 0;
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }
}

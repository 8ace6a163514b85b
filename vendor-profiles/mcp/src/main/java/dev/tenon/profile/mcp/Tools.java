package dev.tenon.profile.mcp;

import dev.tenon.api.Side;
import dev.tenon.spi.CompileContext;
import dev.tenon.spi.CompileContext.Root;
import dev.tenon.spi.Compiled;
import dev.tenon.spi.FeedbackContext;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Translation;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import jakarta.json.spi.JsonProvider;

/** Writes the protocol's tool definitions and error results. */
final class Tools {
  private Tools() {}

  static Compiled compile(CompileContext context, Metadata metadata) {
    Revision revision = context.revision();
    boolean objectSchemas = revision.get(McpRevisions.OBJECT_SCHEMAS);
    Root root = objectSchemas ? Root.OBJECT_WITHOUT_BOOLEANS : Root.OBJECT;
    Translation input =
        revision.get(McpRevisions.HEADERS)
            ? context.bundle(Side.INPUT, root, new HeaderKeyword())
            : context.bundle(Side.INPUT, root);

    JsonObjectBuilder tool = context.named();
    String title = context.contract().title();
    if (title != null) {
      tool.add("title", title);
    }
    tool.add("inputSchema", input.schema());
    Translation output = null;
    if (context.contract().outputSchema() != null) {
      output = context.bundle(Side.OUTPUT, objectSchemas ? root : Root.ANY);
      tool.add("outputSchema", output.schema());
    }
    metadata.members().forEach(tool::add);
    return new Compiled(
        input.and(metadata.changes()),
        context.json().createObjectBuilder().add("tool", tool).build(),
        output);
  }

  /** The result of a {@code tools/call} that tells the model what to correct. */
  static JsonValue errorResult(FeedbackContext context) {
    JsonProvider json = context.json();
    JsonObjectBuilder result = json.createObjectBuilder();
    if (context.revision().get(McpRevisions.RESULT_TYPE)) {
      result.add("resultType", "complete");
    }
    JsonObjectBuilder text =
        json.createObjectBuilder().add("type", "text").add("text", context.text());
    return result.add("content", json.createArrayBuilder().add(text)).add("isError", true).build();
  }
}

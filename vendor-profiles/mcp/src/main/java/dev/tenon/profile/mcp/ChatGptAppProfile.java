package dev.tenon.profile.mcp;

import dev.tenon.spi.CompileContext;
import dev.tenon.spi.Compiled;
import dev.tenon.spi.FeedbackContext;
import dev.tenon.spi.Revision;
import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonValue;
import java.util.List;

/** An MCP tool with the metadata and the explicit hints that a ChatGPT app needs. */
public final class ChatGptAppProfile implements VendorProfile {
  @Override
  public String id() {
    return "chatgpt-app";
  }

  @Override
  public String vendor() {
    return "OpenAI";
  }

  @Override
  public List<Revision> revisions() {
    return List.of(AppRevisions.JANUARY_2027);
  }

  @Override
  public Compiled compile(CompileContext context) {
    Revision revision = context.revision();
    Metadata metadata =
        new Metadata(
            context, "ChatGPT apps as OpenAI documented them on " + revision.docsRetrieved());
    new AppMetadata(metadata, revision).complete();
    Compiled compiled = Tools.compile(context, metadata);
    FileParams.check(
        metadata.written().get("_meta").get("openai/fileParams"),
        context.schema(),
        compiled.input());
    return compiled;
  }

  @Override
  public JsonValue feedback(FeedbackContext context) {
    return Tools.errorResult(context);
  }
}

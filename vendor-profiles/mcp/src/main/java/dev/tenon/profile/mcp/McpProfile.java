package dev.tenon.profile.mcp;

import dev.tenon.spi.CompileContext;
import dev.tenon.spi.Compiled;
import dev.tenon.spi.FeedbackContext;
import dev.tenon.spi.Revision;
import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonValue;
import java.util.List;

/** A tool as the Model Context Protocol lists it. */
public final class McpProfile implements VendorProfile {
  @Override
  public String id() {
    return "mcp";
  }

  @Override
  public String vendor() {
    return "MCP";
  }

  @Override
  public List<Revision> revisions() {
    return List.of(McpRevisions.JUNE_2025, McpRevisions.NOVEMBER_2025, McpRevisions.JULY_2026);
  }

  @Override
  public Compiled compile(CompileContext context) {
    return Tools.compile(context, new Metadata(context, "MCP " + context.revision().id()));
  }

  @Override
  public JsonValue feedback(FeedbackContext context) {
    return Tools.errorResult(context);
  }
}

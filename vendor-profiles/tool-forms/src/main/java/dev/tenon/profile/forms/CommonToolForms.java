package dev.tenon.profile.forms;

import dev.tenon.spi.ToolForm;
import dev.tenon.spi.ToolForms;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** People bring one vendor's tool to compile it for another, so these need no profile. */
public final class CommonToolForms implements ToolForms {
  private static final ToolForm MCP =
      ToolForm.withSchemaAt("inputSchema").keeping("securitySchemes");
  private static final ToolForm BEDROCK =
      ToolForm.withSchemaAt("inputSchema", "json").under("toolSpec");
  private static final ToolForm ANTHROPIC =
      ToolForm.withSchemaAt("input_schema")
          .keeping(
              "cache_control",
              "defer_loading",
              "allowed_callers",
              "input_examples",
              "eager_input_streaming")
          .withWording("input_examples");

  /** Gateways put Anthropic's cache marker beside OpenAI's wrapper. */
  private static final ToolForm OPENAI =
      ToolForm.withSchemaAt("parameters")
          .under("function", "cache_control")
          .withOutputSchemaAt("output_schema")
          .keeping("async");

  private static final ToolForm OPENAI_RESPONSE_FORMAT =
      ToolForm.withSchemaAt("schema").under("json_schema", "cache_control");
  private static final ToolForm GEMINI = ToolForm.withSchemaAt("parametersJsonSchema");
  private static final ToolForm GEMINI_PYTHON = ToolForm.withSchemaAt("parameters_json_schema");

  @Override
  public String id() {
    return "common";
  }

  @Override
  public List<ToolForm> toolForms() {
    return List.of(MCP, BEDROCK, ANTHROPIC, OPENAI, OPENAI_RESPONSE_FORMAT, GEMINI, GEMINI_PYTHON);
  }

  @Override
  public Optional<Map<String, JsonValue>> toolsIn(JsonValue request) {
    return new RequestTools(toolForms()).in(request);
  }
}

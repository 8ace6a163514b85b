package dev.tenon.it.clients;

import static dev.tenon.it.clients.Tools.ORDER;
import static dev.tenon.it.clients.Tools.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.openai.core.ObjectMappers;
import com.openai.models.chat.completions.ChatCompletionCreateParams;
import com.openai.models.chat.completions.ChatCompletionTool;
import com.openai.models.responses.ResponseFormatTextConfig;
import com.openai.models.responses.ResponseFunctionToolCall;
import com.openai.models.responses.ResponseInputItem;
import com.openai.models.responses.Tool;
import dev.tenon.api.CompileResult;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * The official SDK reads each envelope as the right member of its union, finds it complete, and has
 * no member left over. Nothing is sent anywhere.
 */
class OpenAiSdkTest {
  private static final JsonMapper MAPPER = ObjectMappers.jsonMapper();
  private static final CompileResult COMPILED = ORDER.compile("openai-strict");

  @Test
  void readsTheResponsesTool() throws IOException {
    var tool = envelope("tool", Tool.class).validate().asFunction();
    assertTrue(tool.strict().orElseThrow());
    assertEquals("Orders packets of seeds.", tool.description().orElseThrow());
    assertHoldsTheSchema(tool.parameters().orElseThrow(), tool._additionalProperties());
  }

  @Test
  void readsTheChatTool() throws IOException {
    var tool = envelope("chatTool", ChatCompletionTool.class).validate().asFunction().function();
    assertTrue(tool.strict().orElseThrow());
    assertHoldsTheSchema(tool.parameters().orElseThrow(), tool._additionalProperties());
  }

  @Test
  void readsTheResponsesFormat() throws IOException {
    var format = envelope("textFormat", ResponseFormatTextConfig.class).validate().asJsonSchema();
    assertTrue(format.strict().orElseThrow());
    assertHoldsTheSchema(format.schema(), format._additionalProperties());
  }

  @Test
  void readsTheChatFormat() throws IOException {
    var format =
        envelope("responseFormat", ChatCompletionCreateParams.ResponseFormat.class)
            .validate()
            .asJsonSchema()
            .jsonSchema();
    assertTrue(format.strict().orElseThrow());
    assertHoldsTheSchema(format.schema().orElseThrow(), format._additionalProperties());
  }

  @Test
  void readsTheFeedbackOnItsOwnToolCall() throws IOException {
    ResponseFunctionToolCall call =
        ResponseFunctionToolCall.builder()
            .name(COMPILED.envelopes().getJsonObject("tool").getString("name"))
            .callId("call_1")
            .arguments("{\"packets\":[{\"key\":\"leek\",\"value\":51}],\"note\":null}")
            .build();
    Verdict verdict =
        ORDER.validate(
            call.arguments().getBytes(UTF_8),
            ValidateOptions.DEFAULTS
                .withProfile("openai-strict")
                .withFeedback()
                .withCallId(call.callId()));

    JsonValue feedback = ((Verdict.Rejected) verdict).feedback();
    var item = read(feedback, ResponseInputItem.class).validate().asFunctionCallOutput();
    assertEquals("call_1", item._callId().asKnown().orElseThrow());
    assertTrue(item.output().asString().endsWith("- /packets/0/value must be at most 50"));
    assertEquals(Map.of(), item._additionalProperties());
  }

  private static void assertHoldsTheSchema(Object schema, Map<String, ?> unknownMembers)
      throws IOException {
    assertEquals(COMPILED.schema(), json(MAPPER.writeValueAsString(schema)));
    assertEquals(Map.of(), unknownMembers);
  }

  private static <T> T envelope(String name, Class<T> type) throws IOException {
    return read(COMPILED.envelopes().get(name), type);
  }

  /** What the SDK would send must be what it was given. */
  private static <T> T read(JsonValue value, Class<T> type) throws IOException {
    T read = MAPPER.readValue(value.toString(), type);
    assertEquals(value, json(MAPPER.writeValueAsString(read)));
    return read;
  }
}

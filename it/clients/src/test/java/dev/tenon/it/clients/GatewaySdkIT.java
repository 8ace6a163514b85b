package dev.tenon.it.clients;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.anthropic.client.AnthropicClient;
import com.anthropic.client.okhttp.AnthropicOkHttpClient;
import com.anthropic.errors.AnthropicServiceException;
import com.anthropic.helpers.MessageAccumulator;
import com.anthropic.models.messages.Message;
import com.anthropic.models.messages.MessageCreateParams;
import com.anthropic.models.messages.TextBlock;
import com.anthropic.models.messages.Tool;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.genai.Client;
import com.google.genai.errors.ApiException;
import com.google.genai.types.FunctionDeclaration;
import com.google.genai.types.GenerateContentConfig;
import com.google.genai.types.GenerateContentResponse;
import com.google.genai.types.HttpOptions;
import com.google.genai.types.Part;
import com.openai.client.OpenAIClient;
import com.openai.client.okhttp.OpenAIOkHttpClient;
import com.openai.errors.OpenAIServiceException;
import com.openai.helpers.ChatCompletionAccumulator;
import com.openai.helpers.ResponseAccumulator;
import com.openai.models.FunctionDefinition;
import com.openai.models.FunctionParameters;
import com.openai.models.chat.completions.ChatCompletion;
import com.openai.models.chat.completions.ChatCompletionCreateParams;
import com.openai.models.chat.completions.ChatCompletionMessage;
import com.openai.models.chat.completions.ChatCompletionStreamOptions;
import com.openai.models.responses.FunctionTool;
import com.openai.models.responses.Response;
import com.openai.models.responses.ResponseCreateParams;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tenon.api.JsonValues;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.arquillian.junit5.ArquillianExtension;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.asset.StringAsset;
import org.jboss.shrinkwrap.api.importer.ZipImporter;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The vendors' SDKs ask a scripted upstream through the gateway, on Open Liberty. */
@ExtendWith(ArquillianExtension.class)
class GatewaySdkIT {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String GATEWAY =
      "http://localhost:" + System.getProperty("it.port") + "/gateway/";
  private static final String KEY = "key-of-the-client";
  private static final String PROMPT = "Order beans.";

  /** No vendor takes this name, and only Gemini takes the map. */
  private static final String NAME = "order seeds";

  private static final Map<?, ?> SCHEMA =
      parse(
          """
          {"type": "object", "required": ["packets"], "additionalProperties": false, "properties": {
            "packets": {"type": "object", "additionalProperties": {"type": "integer", "maximum": 50}}}}
          """);
  private static final String MAP = "{\"packets\":{\"beans\":%d}}";
  private static final String ENTRIES = "{\"packets\":[{\"key\":\"beans\",\"value\":%d}]}";
  private static final Pattern ALIAS = Pattern.compile("order_seeds\\w*");

  private static final List<String> REQUESTS = new CopyOnWriteArrayList<>();
  private static HttpServer upstream;
  private static volatile Script script;

  /** What an SDK makes of an answer. */
  private record Answer(String text, List<Call> calls, long inputTokens, long outputTokens) {}

  private record Call(String name, Map<?, ?> arguments) {}

  private interface Sdk {
    Answer ask(boolean isStreamed);
  }

  /**
   * One protocol.
   *
   * @param name that of the upstream's answers in the resources
   * @param arguments the shape in which its model calls the tool
   */
  record Api(String name, Sdk sdk, String arguments, Class<? extends Exception> error) {
    @Override
    public String toString() {
      return name;
    }
  }

  private record Script(Api api, boolean isStreamed, int badAnswers) {}

  @Deployment(testable = false)
  static WebArchive tenon() throws IOException {
    upstream =
        HttpServer.create(
            new InetSocketAddress(
                InetAddress.getLoopbackAddress(), Integer.getInteger("it.first.port", 0)),
            0);
    upstream.createContext("/", GatewaySdkIT::answer);
    upstream.start();
    // The ordinal puts these above the developer's own environment.
    String settings =
        Map.of("itopenai", "openai-strict", "itanthropic", "anthropic-strict", "itgemini", "gemini")
            .entrySet()
            .stream()
            .map(
                each ->
                    "tenon.upstream.%1$s.url=http://127.0.0.1:%2$d\ntenon.upstream.%1$s.profile=%3$s\n"
                        .formatted(each.getKey(), upstream.getAddress().getPort(), each.getValue()))
            .collect(joining("", "config_ordinal=900\n", ""));
    return ShrinkWrap.create(ZipImporter.class, "gateway.war")
        .importFrom(Path.of(System.getProperty("it.server.target"), "tenon.war").toFile())
        .as(WebArchive.class)
        .addAsResource(new StringAsset(settings), "META-INF/microprofile-config.properties");
  }

  @AfterAll
  static void stopUpstream() {
    upstream.stop(0);
  }

  /** Each answer has some text and a call, and reports 10 tokens in and 5 out. */
  private static void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String request = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
      REQUESTS.add(request);
      String arguments =
          script.api.arguments.formatted(REQUESTS.size() <= script.badAnswers ? 99 : 3);
      String file = script.api.name + (script.isStreamed ? ".events" : ".whole");
      String body =
          Files.readString(Path.of("src/test/resources/upstream", file))
              .replace(
                  "$NAME",
                  ALIAS.matcher(request).results().map(MatchResult::group).findFirst().orElse(""))
              .replace("$ATTEMPT", "" + REQUESTS.size())
              .replace("$OBJECT", arguments)
              .replace("\"$STRING\"", JsonValues.quote(arguments));
      exchange
          .getResponseHeaders()
          .set("Content-Type", script.isStreamed ? "text/event-stream" : "application/json");
      exchange.sendResponseHeaders(200, 0);
      exchange.getResponseBody().write(body.getBytes(UTF_8));
    }
  }

  static Stream<Arguments> apis() {
    return Stream.of(
            new Api("chat", GatewaySdkIT::chat, ENTRIES, OpenAIServiceException.class),
            new Api("responses", GatewaySdkIT::responses, ENTRIES, OpenAIServiceException.class),
            new Api("messages", GatewaySdkIT::messages, ENTRIES, AnthropicServiceException.class),
            new Api("gemini", GatewaySdkIT::gemini, MAP, ApiException.class))
        .flatMap(api -> Stream.of(Arguments.of(api, false), Arguments.of(api, true)));
  }

  private static Answer ask(Script next) {
    script = next;
    REQUESTS.clear();
    return next.api.sdk.ask(next.isStreamed);
  }

  @ParameterizedTest(name = "{0}, streamed: {1}")
  @MethodSource("apis")
  void aRejectedCallIsAskedForAgainAndDecoded(Api api, boolean isStreamed) {
    // A stream has passed the first attempt's text before its call is judged.
    assertEquals(
        new Answer(
            "On it.".repeat(isStreamed ? 2 : 1),
            List.of(new Call(NAME, parse(MAP.formatted(3)))),
            20,
            10),
        ask(new Script(api, isStreamed, 1)));
    assertEquals(2, REQUESTS.size());
    assertFalse(REQUESTS.get(0).contains(NAME), REQUESTS.get(0));
    assertTrue(REQUESTS.get(1).contains("must be at most 50"), REQUESTS.get(1));
  }

  @ParameterizedTest(name = "{0}, streamed: {1}")
  @MethodSource("apis")
  void exhaustedAttemptsMakeTheSdkThrow(Api api, boolean isStreamed) {
    Exception error =
        assertThrows(api.error, () -> ask(new Script(api, isStreamed, Integer.MAX_VALUE)));
    assertTrue(error.getMessage().contains("no valid answer in 3 attempts"), error.getMessage());
    assertEquals(3, REQUESTS.size(), "the SDK must not try again by itself");
  }

  private static OpenAIClient openAi() {
    return OpenAIOkHttpClient.builder().baseUrl(GATEWAY + "itopenai/v1").apiKey(KEY).build();
  }

  private static Answer chat(boolean isStreamed) {
    ChatCompletionCreateParams.Builder request =
        ChatCompletionCreateParams.builder()
            .model("m")
            .addUserMessage(PROMPT)
            .addFunctionTool(
                FunctionDefinition.builder()
                    .name(NAME)
                    .parameters(openAiSchema(FunctionParameters.class))
                    .build());
    ChatCompletion completion;
    if (isStreamed) {
      request.streamOptions(ChatCompletionStreamOptions.builder().includeUsage(true).build());
      ChatCompletionAccumulator all = ChatCompletionAccumulator.create();
      try (var chunks = openAi().chat().completions().createStreaming(request.build())) {
        chunks.stream().forEach(all::accumulate);
      }
      completion = all.chatCompletion();
    } else {
      completion = openAi().chat().completions().create(request.build());
    }
    ChatCompletionMessage message = completion.choices().get(0).message();
    return new Answer(
        message.content().orElseThrow(),
        message.toolCalls().orElseThrow().stream()
            .map(call -> call.asFunction().function())
            .map(call -> new Call(call.name(), parse(call.arguments())))
            .toList(),
        completion.usage().orElseThrow().promptTokens(),
        completion.usage().orElseThrow().completionTokens());
  }

  private static Answer responses(boolean isStreamed) {
    ResponseCreateParams request =
        ResponseCreateParams.builder()
            .model("m")
            .input(PROMPT)
            .addTool(
                FunctionTool.builder()
                    .name(NAME)
                    .strict(false)
                    .parameters(openAiSchema(FunctionTool.Parameters.class))
                    .build())
            .build();
    Response response;
    if (isStreamed) {
      ResponseAccumulator all = ResponseAccumulator.createWithSnapshots();
      try (var events = openAi().responses().createStreaming(request)) {
        events.stream().forEach(all::accumulate);
      }
      response = all.response();
      assertEquals(response.output(), all.reconstructedResponse().output());
    } else {
      response = openAi().responses().create(request);
    }
    return new Answer(
        response.output().stream()
            .flatMap(item -> item.message().stream())
            .map(message -> message.content().get(0).asOutputText().text())
            .collect(joining()),
        response.output().stream()
            .flatMap(item -> item.functionCall().stream())
            .map(call -> new Call(call.name(), parse(call.arguments())))
            .toList(),
        response.usage().orElseThrow().inputTokens(),
        response.usage().orElseThrow().outputTokens());
  }

  private static <T> T openAiSchema(Class<T> type) {
    return com.openai.core.JsonValue.from(SCHEMA).convert(type);
  }

  private static Answer messages(boolean isStreamed) {
    AnthropicClient client =
        AnthropicOkHttpClient.builder().baseUrl(GATEWAY + "itanthropic").apiKey(KEY).build();
    Tool.InputSchema schema =
        com.anthropic.core.JsonValue.from(SCHEMA).convert(Tool.InputSchema.class);
    MessageCreateParams request =
        MessageCreateParams.builder()
            .model("m")
            .maxTokens(100)
            .addUserMessage(PROMPT)
            .addTool(Tool.builder().name(NAME).inputSchema(schema).build())
            .build();
    Message message;
    if (isStreamed) {
      MessageAccumulator all = MessageAccumulator.create();
      try (var events = client.messages().createStreaming(request)) {
        events.stream().forEach(all::accumulate);
      }
      message = all.message();
    } else {
      message = client.messages().create(request);
    }
    return new Answer(
        message.content().stream()
            .flatMap(block -> block.text().stream())
            .map(TextBlock::text)
            .collect(joining()),
        message.content().stream()
            .flatMap(block -> block.toolUse().stream())
            .map(call -> new Call(call.name(), call._input().convert(Map.class)))
            .toList(),
        message.usage().inputTokens(),
        message.usage().outputTokens());
  }

  /** This SDK has no accumulator: a stream is a list of responses. */
  private static Answer gemini(boolean isStreamed) {
    FunctionDeclaration function =
        FunctionDeclaration.builder().name(NAME).parametersJsonSchema(SCHEMA).build();
    GenerateContentConfig config =
        GenerateContentConfig.builder()
            .tools(com.google.genai.types.Tool.builder().functionDeclarations(function))
            .build();
    HttpOptions options = HttpOptions.builder().baseUrl(GATEWAY + "itgemini").build();
    List<GenerateContentResponse> responses = new ArrayList<>();
    try (Client client =
        Client.builder().vertexAI(false).apiKey(KEY).httpOptions(options).build()) {
      if (isStreamed) {
        try (var chunks = client.models.generateContentStream("m", PROMPT, config)) {
          chunks.forEach(responses::add);
        }
      } else {
        responses.add(client.models.generateContent("m", PROMPT, config));
      }
    }
    List<Part> parts = responses.stream().flatMap(each -> each.parts().stream()).toList();
    var usage = responses.get(responses.size() - 1).usageMetadata().orElseThrow();
    return new Answer(
        parts.stream().flatMap(part -> part.text().stream()).collect(joining()),
        parts.stream()
            .flatMap(part -> part.functionCall().stream())
            .map(call -> new Call(call.name().orElseThrow(), call.args().orElseThrow()))
            .toList(),
        usage.promptTokenCount().orElseThrow(),
        usage.candidatesTokenCount().orElseThrow());
  }

  private static Map<?, ?> parse(String json) {
    try {
      return JSON.readValue(json, Map.class);
    } catch (JsonProcessingException e) {
      throw new AssertionError(json, e);
    }
  }
}

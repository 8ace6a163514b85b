package dev.tenon.langchain4j;

import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.service.tool.AiServiceTool;
import dev.langchain4j.service.tool.ToolProvider;
import dev.langchain4j.service.tool.ToolProviderRequest;
import dev.langchain4j.service.tool.ToolProviderResult;
import dev.langchain4j.service.tool.ToolService;
import dev.tenon.api.CheckedTool;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Offers an application's tools in a vendor's dialect, and checks each call before it runs. */
public final class TenonToolProvider implements ToolProvider {
  private final Tenon tenon;
  private final String profile;
  private final List<ToolProvider> providers;

  private TenonToolProvider(Tenon tenon, String profile, List<ToolProvider> providers) {
    this.tenon = tenon;
    this.profile = profile;
    this.providers = providers;
  }

  /**
   * For {@code AiServices.toolProvider}.
   *
   * @param tools objects with {@code @Tool} methods, and providers such as {@code McpToolProvider}
   */
  public static ToolProvider of(Tenon tenon, String profile, Object... tools) {
    return new TenonToolProvider(
        tenon, profile, Stream.of(tools).map(TenonToolProvider::provider).toList());
  }

  /**
   * For {@code AiServices.chatRequestTransformer}, since a provider cannot see a service's other
   * tools.
   *
   * @throws IllegalStateException if the request has a tool that would run unchecked
   */
  public static ChatRequest requireChecked(ChatRequest request) {
    for (ToolSpecification tool : request.toolSpecifications()) {
      if (!Specifications.isChecked(tool)) {
        throw new IllegalStateException(
            "the tool "
                + JsonValues.quote(tool.name())
                + " would run unchecked: give it to TenonToolProvider.of");
      }
    }
    return request;
  }

  private static ToolProvider provider(Object tools) {
    if (tools instanceof ToolProvider provider) {
      return provider;
    }
    ToolProviderResult methods = new ToolProviderResult(ToolService.findTools(tools));
    return request -> methods;
  }

  @Override
  public boolean isDynamic() {
    return providers.stream().anyMatch(ToolProvider::isDynamic);
  }

  @Override
  public ToolProviderResult provideTools(ToolProviderRequest request) {
    List<AiServiceTool> tools =
        providers.stream()
            .map(provider -> provider.provideTools(request))
            .filter(Objects::nonNull)
            .flatMap(result -> result.aiServiceTools().stream())
            .toList();
    List<CheckedTool> checked =
        CheckedTool.compile(
            tenon,
            profile,
            tools.stream().map(tool -> Specifications.declared(tool.toolSpecification())).toList());
    return new ToolProviderResult(
        IntStream.range(0, tools.size())
            .mapToObj(index -> sent(tools.get(index), checked.get(index)))
            .toList());
  }

  private static AiServiceTool sent(AiServiceTool tool, CheckedTool checked) {
    return tool.toBuilder()
        .toolSpecification(Specifications.sent(tool.toolSpecification(), checked))
        .toolExecutor(new CheckedExecutor(tool, checked))
        .build();
  }
}

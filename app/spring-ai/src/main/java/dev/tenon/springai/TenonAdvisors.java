package dev.tenon.springai;

import dev.tenon.api.Tenon;
import java.util.List;
import java.util.Set;
import org.springframework.ai.chat.client.advisor.api.Advisor;
import org.springframework.core.Ordered;

/** Offers a chat client's tools in a vendor's dialect, and checks each call before it runs. */
public final class TenonAdvisors {
  private TenonAdvisors() {}

  /**
   * For {@code ChatClient.Builder.defaultAdvisors}. They stand on either side of Spring's own tool
   * loop, which keeps its configuration.
   *
   * @param unchecked the tools that may run unchecked if they are added inside that loop or found
   *     by Spring's resolver. Any other such tool fails the request.
   */
  public static List<Advisor> of(Tenon tenon, String profile, String... unchecked) {
    return List.of(
        new CompilingAdvisor(tenon, profile, Ordered.HIGHEST_PRECEDENCE),
        new CompilingAdvisor(tenon, profile, CompilingAdvisor.BEFORE_DEFAULT_LOOP),
        new TurnAdvisor(Set.copyOf(List.of(unchecked))));
  }
}

package dev.tenon.springai;

import dev.tenon.api.Tenon;
import java.util.List;
import org.springframework.ai.chat.client.advisor.api.Advisor;

/** Offers a chat client's tools in a vendor's dialect, and checks each call before it runs. */
public final class TenonAdvisors {
  private TenonAdvisors() {}

  /**
   * For {@code ChatClient.Builder.defaultAdvisors}. They stand on either side of Spring's own tool
   * loop, which keeps its configuration.
   */
  public static List<Advisor> of(Tenon tenon, String profile) {
    return List.of(new CompilingAdvisor(tenon, profile), new DirectReturnAdvisor());
  }
}

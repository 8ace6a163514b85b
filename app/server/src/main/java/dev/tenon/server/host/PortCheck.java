package dev.tenon.server.host;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.List;
import org.eclipse.microprofile.config.ConfigProvider;

/**
 * Stops Tenon's own server if a port is taken. Liberty opens its ports after Tenon has started, and
 * would then stop too, but with the exit status of a success.
 */
@Dependent
class PortCheck {
  /** This is a system property, because a restarted application finds Liberty on the ports. */
  private static final String DONE = "dev.tenon.ports.checked";

  void start(@Observes @Initialized(ApplicationScoped.class) Object application) {
    Settings settings = new Settings(ConfigProvider.getConfig());
    if (settings.exitOnFailure() && System.setProperty(DONE, "true") == null) {
      List<InetSocketAddress> unused =
          EngineProducer.orStop(settings, () -> free(settings.addresses()));
    }
  }

  private static List<InetSocketAddress> free(List<InetSocketAddress> addresses) {
    for (InetSocketAddress address : addresses) {
      try (ServerSocket socket = new ServerSocket()) {
        socket.bind(address);
      } catch (IOException e) {
        throw new IllegalStateException(
            "port " + address.getPort() + " cannot be opened: " + e.getMessage());
      }
    }
    return addresses;
  }
}

package dev.tenon.cli.mcp;

import dev.tenon.api.Tenon;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The MCP wrapper without processes or threads. It is in this package to reach {@link Relay}. */
public final class InProcessWrapper {
  public final List<byte[]> toClient = new ArrayList<>();
  public final List<byte[]> toServer = new ArrayList<>();
  public final List<String> notes = new ArrayList<>();

  private final Relay relay;

  public InProcessWrapper(Tenon tenon, @Nullable String profile) {
    relay =
        new Relay(
            new ListedTools(tenon, profile, notes::add),
            message -> toClient.add(message.bytes()),
            message -> toServer.add(message.bytes()),
            notes::add);
  }

  public void fromClient(byte[] line) {
    relay.fromClient(RpcMessage.read(line));
  }

  public void fromServer(byte[] line) {
    RpcMessage message = RpcMessage.read(line);
    if (message.isRpc()) {
      relay.fromServer(message);
    }
  }
}

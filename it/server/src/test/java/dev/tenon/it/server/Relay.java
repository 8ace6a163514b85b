package dev.tenon.it.server;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Passes connections on to the test database, until a test cuts it off. */
final class Relay implements AutoCloseable {
  private final ServerSocket listener =
      new ServerSocket(Node.freePort(), 50, InetAddress.getLoopbackAddress());
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private volatile boolean open;

  /** It starts cut off. */
  Relay(String host, int port) throws IOException {
    Future<?> unused =
        threads.submit(
            () -> {
              while (!listener.isClosed()) {
                join(listener.accept(), host, port);
              }
              return null;
            });
  }

  int port() {
    return listener.getLocalPort();
  }

  void restore() {
    open = true;
  }

  synchronized void cut() throws IOException {
    open = false;
    for (Socket socket : sockets) {
      socket.close();
    }
  }

  private synchronized void join(Socket client, String host, int port) throws IOException {
    if (open) {
      Socket database = new Socket(host, port);
      copy(client, database);
      copy(database, client);
    } else {
      client.close();
    }
  }

  private void copy(Socket from, Socket to) throws IOException {
    from.setTcpNoDelay(true);
    sockets.add(from);
    Future<?> unused =
        threads.submit(
            () -> {
              try (to) {
                return from.getInputStream().transferTo(to.getOutputStream());
              }
            });
  }

  @Override
  public void close() throws IOException {
    listener.close();
    cut();
    threads.shutdown();
  }
}

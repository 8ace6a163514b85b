package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.JsonValues;
import dev.tenon.benchmarks.Operation.Elsewhere;
import dev.tenon.benchmarks.Operation.Task;
import jakarta.json.JsonArray;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A client of a scripted stdio server, with or without {@code tenon mcp} between them. */
public final class McpSession implements AutoCloseable {
  /** The server writes another number for this each time, so that no cache knows the answer. */
  static final String NONCE = " NONCE";

  private static final String SCRIPT = "\"script\":\"";
  private static final int CALLS = 1001;

  private final Path folder;
  private final Process process;
  private final BufferedReader answers;

  private McpSession(Path folder, boolean wrapped) throws IOException {
    String java = Server.tool("java");
    List<String> command = new ArrayList<>();
    if (wrapped) {
      command.addAll(List.of(java, Meter.JVM_OPTION, "-jar", Duel.COMMAND_LINE, "mcp", "--"));
    }
    command.addAll(
        List.of(java, "-cp", System.getProperty("java.class.path"), McpSession.class.getName()));
    this.folder = folder;
    this.process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    this.answers = process.inputReader(UTF_8);
    if (!request("initialize", "", "{'protocolVersion':'2025-06-18'}").run()) {
      throw new IOException("the server did not start");
    }
  }

  /** The server: it answers each request with the file that the request names. */
  public static void main(String[] none) throws IOException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      int start = line.indexOf(SCRIPT) + SCRIPT.length();
      String answer = Files.readString(Path.of(line.substring(start, line.indexOf('"', start))));
      System.out.writeBytes(answer.replace(NONCE, " " + System.nanoTime()).getBytes(UTF_8));
      System.out.flush();
    }
  }

  /** Lists tools that the wrapper has never seen. */
  static Task listing(Path folder, Family family, int size, int pageSize) throws IOException {
    McpSession session = new McpSession(folder, true);
    return session.measured(session.list(family.schema().apply(size), pageSize));
  }

  static Task calling(Path folder, Family family, int size) throws IOException {
    McpSession session = new McpSession(folder, true);
    return session.measured(session.call(family, size));
  }

  /** Prints the times of a call with the wrapper and without it. */
  static void printCallTimes(Path folder, Family family) throws IOException {
    for (boolean wrapped : List.of(true, false)) {
      try (McpSession session = new McpSession(folder, wrapped)) {
        Task call = session.call(family, family.size());
        double[] millis = new double[CALLS];
        for (int index = 0; index < CALLS; index++) {
          long start = System.nanoTime();
          MigrationRow.require(call.run(), index + 1);
          millis[index] = (System.nanoTime() - start) / 1e6;
        }
        System.out.printf(
            Locale.ROOT,
            "    a small call %s the wrapper: %.2f ms the first, %.2f ms the median of %d%n",
            wrapped ? "through" : "without",
            millis[0],
            Duel.median(millis),
            CALLS);
      }
    }
  }

  private Task measured(Task task) throws IOException {
    return new Elsewhere(Meter.of(process.pid()), task, this::close);
  }

  private Task list(String tools, int pageSize) throws IOException {
    JsonArray all = Growth.json(tools).asJsonArray();
    List<Task> pages = new ArrayList<>();
    for (int start = 0; start < all.size(); start += pageSize) {
      String page =
          JsonValues.text(JsonValues.array(all.subList(start, start + pageSize)))
              .replace("'", "\\u0027");
      pages.add(
          request("tools/list", start == 0 ? "" : ",'cursor':'more'", "{'tools':" + page + "}"));
    }
    return () -> {
      boolean whole = true;
      for (Task page : pages) {
        whole &= page.run();
      }
      return whole;
    };
  }

  /** Lists the tools now, and gives a call whose result repeats its arguments. */
  private Task call(Family family, int size) throws IOException {
    String arguments = family.instance().apply(size);
    if (!request("tools/list", "", "{'tools':" + family.schema().apply(size) + "}").run()) {
      throw new IOException("the tools were not listed");
    }
    return request(
        "tools/call",
        ",'name':'t','arguments':" + arguments,
        "{'content':[],'structuredContent':" + arguments + "}");
  }

  /** Only the scripted result carries the mark at its start, and no refusal does. */
  private Task request(String method, String params, String result) throws IOException {
    String start = "{'jsonrpc':'2.0','id':1,'result':{'scripted':true,";
    Path script = Files.createTempFile(folder, "", ".json");
    Files.write(script, Growth.bytes(start + result.substring(1) + "}\n"));
    byte[] request =
        Growth.bytes(
            "{'jsonrpc':'2.0','id':1,'method':'%s','params':{'_meta':{'script':'%s'}%s}}\n"
                .formatted(method, script, params));
    String expected = start.replace('\'', '"');
    return () -> {
      process.getOutputStream().write(request);
      process.getOutputStream().flush();
      return String.valueOf(answers.readLine()).startsWith(expected);
    };
  }

  /** The wrapper ends its server when it is told to end. */
  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}

package dev.tenon.engine.stream;

import dev.tenon.api.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Answers as {@link Records#answer} does, while other threads judge a little way ahead. Since it
 * reads ahead, it suits a file and not a dialogue.
 */
public final class Batches {
  private static final int LINES = 256;
  private static final int BYTES = 32 << 10;

  /** A longer line waits for its turn, so that no two large trees are in memory at once. */
  private static final int LONG_LINE = 2 * BYTES;

  /** Steps can make much of a short line. Work that is done ahead stops after this long. */
  private static final long MOST_NANOS = 5_000_000;

  /** Lines, and the verdicts of the first so many of them. */
  private record Batch(
      List<Lines.Line> lines, long bytes, CompletableFuture<List<Verdict>> ahead) {}

  private final int limit;
  private final Supplier<Function<byte[], Verdict>> judges;
  private final Function<byte[], Verdict> own;
  private final ExecutorService workers;
  private final Deque<Batch> pending = new ArrayDeque<>();
  private long pendingBytes;

  private Batches(int limit, Supplier<Function<byte[], Verdict>> judges, ExecutorService workers) {
    this.limit = limit;
    this.judges = judges;
    this.own = judges.get();
    this.workers = workers;
  }

  /**
   * Answers every line, in order and on the calling thread.
   *
   * @param judges gives a judge for the use of one thread
   */
  public static void answer(
      InputStream in,
      int limit,
      Supplier<Function<byte[], Verdict>> judges,
      int threads,
      Records.Sink sink)
      throws IOException {
    ExecutorService workers = Executors.newFixedThreadPool(threads);
    try {
      new Batches(limit, judges, workers).answer(new Lines(in, limit), 3 * threads, sink);
    } finally {
      workers.shutdownNow();
    }
  }

  private void answer(Lines lines, int mostPending, Records.Sink sink) throws IOException {
    Lines.Line next = lines.next();
    while (next != null || !pending.isEmpty()) {
      if (next == null
          || pending.size() >= mostPending
          || pendingBytes > (long) mostPending * LONG_LINE) {
        deliver(pending.remove(), next == null && pending.isEmpty(), sink);
        continue;
      }
      List<Lines.Line> batch = new ArrayList<>();
      long bytes = 0;
      for (; next != null && batch.size() < LINES && bytes < BYTES; next = lines.next()) {
        batch.add(next);
        bytes += length(next);
      }
      pending.add(
          new Batch(batch, bytes, CompletableFuture.supplyAsync(() -> ahead(batch), workers)));
      pendingBytes += bytes;
    }
  }

  private List<Verdict> ahead(List<Lines.Line> lines) {
    Function<byte[], Verdict> judge = judges.get();
    List<Verdict> verdicts = new ArrayList<>(lines.size());
    long start = System.nanoTime();
    for (Lines.Line line : lines) {
      if (length(line) > LONG_LINE || System.nanoTime() - start > MOST_NANOS) {
        break;
      }
      verdicts.add(Records.verdict(line.text(), limit, judge));
    }
    return verdicts;
  }

  private void deliver(Batch batch, boolean last, Records.Sink sink) throws IOException {
    List<Verdict> known = join(batch.ahead());
    for (int index = 0; index < batch.lines().size(); index++) {
      Lines.Line line = batch.lines().get(index);
      sink.accept(
          line,
          index < known.size() ? known.get(index) : Records.verdict(line.text(), limit, own),
          last && index == batch.lines().size() - 1);
    }
    pendingBytes -= batch.bytes();
  }

  /** A judge fails as it would on this thread. */
  private static List<Verdict> join(CompletableFuture<List<Verdict>> ahead) {
    try {
      return ahead.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private static int length(Lines.Line line) {
    byte[] text = line.text();
    return text == null ? 0 : text.length;
  }
}

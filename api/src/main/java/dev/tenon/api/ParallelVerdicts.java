package dev.tenon.api;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Lets other threads judge a stream's lines a little way ahead of the one that answers them. */
final class ParallelVerdicts {
  private static final int LINES = 256;
  private static final int BYTES = 32 << 10;

  /** A longer line waits for its turn, so that no two large trees are in memory at once. */
  private static final int LONG_LINE = 2 * BYTES;

  /** Steps can make much of a short line. Work that is done ahead stops after this long. */
  private static final long MOST_NANOS = 5_000_000;

  /** Lines, and the verdicts of the first so many of them. */
  private record Batch(
      List<NdjsonLines.Line> lines, long bytes, CompletableFuture<List<Verdict>> ahead) {}

  private final int limit;
  private final Function<byte[], Verdict> judge;

  private final ExecutorService workers;
  private final Deque<Batch> pending = new ArrayDeque<>();
  private long pendingBytes;

  private ParallelVerdicts(int limit, Function<byte[], Verdict> judge, ExecutorService workers) {
    this.limit = limit;
    this.judge = judge;
    this.workers = workers;
  }

  static void answer(
      RecordSource records,
      int limit,
      Function<byte[], Verdict> judge,
      int threads,
      VerdictStream.Sink sink)
      throws IOException {
    ExecutorService workers = Executors.newFixedThreadPool(threads);
    try {
      new ParallelVerdicts(limit, judge, workers).answer(records, 3 * threads, sink);
    } finally {
      workers.shutdownNow();
    }
  }

  private void answer(RecordSource lines, int mostPending, VerdictStream.Sink sink)
      throws IOException {
    NdjsonLines.Line next = lines.next();
    while (next != null || !pending.isEmpty()) {
      if (next == null
          || pending.size() >= mostPending
          || pendingBytes > (long) mostPending * LONG_LINE) {
        deliver(pending.remove(), next == null && pending.isEmpty(), sink);
        continue;
      }
      List<NdjsonLines.Line> batch = new ArrayList<>();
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

  private List<Verdict> ahead(List<NdjsonLines.Line> lines) {

    List<Verdict> verdicts = new ArrayList<>(lines.size());
    long start = System.nanoTime();
    for (NdjsonLines.Line line : lines) {
      if (length(line) > LONG_LINE || System.nanoTime() - start > MOST_NANOS) {
        break;
      }
      verdicts.add(VerdictStream.verdict(line.text(), limit, judge));
    }
    return verdicts;
  }

  private void deliver(Batch batch, boolean last, VerdictStream.Sink sink) throws IOException {
    List<Verdict> known = join(batch.ahead());
    for (int index = 0; index < batch.lines().size(); index++) {
      NdjsonLines.Line line = batch.lines().get(index);
      sink.accept(
          line,
          index < known.size()
              ? known.get(index)
              : VerdictStream.verdict(line.text(), limit, judge),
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

  private static int length(NdjsonLines.Line line) {
    byte[] text = line.text();
    return text == null ? 0 : text.length;
  }
}

package dev.tenon.api;

import dev.tenon.api.VerdictStream.Delivery;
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

  /** Lines, and the deliveries of the first so many of them. */
  private record Batch(
      List<NdjsonLines.Line> lines,
      long bytes,
      boolean last,
      CompletableFuture<List<Delivery>> ahead) {}

  private final int limit;
  private final Function<byte[], Verdict> judge;

  private final VerdictStream.Sink sink;
  private final ExecutorService workers;
  private final Deque<Batch> pending = new ArrayDeque<>();
  private long pendingBytes;

  private ParallelVerdicts(
      int limit,
      Function<byte[], Verdict> judge,
      VerdictStream.Sink sink,
      ExecutorService workers) {
    this.sink = sink;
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
      new ParallelVerdicts(limit, judge, sink, workers).answer(records, 3 * threads);
    } finally {
      workers.shutdownNow();
    }
  }

  private void answer(RecordSource lines, int mostPending) throws IOException {
    NdjsonLines.Line next = lines.next();
    while (next != null || !pending.isEmpty()) {
      if (next == null
          || pending.size() >= mostPending
          || pendingBytes > (long) mostPending * LONG_LINE) {
        deliver(pending.remove());
        continue;
      }
      List<NdjsonLines.Line> batch = new ArrayList<>();
      long bytes = 0;
      for (; next != null && batch.size() < LINES && bytes < BYTES; next = lines.next()) {
        batch.add(next);
        bytes += length(next);
      }
      boolean last = next == null;
      pending.add(
          new Batch(
              batch,
              bytes,
              last,
              CompletableFuture.supplyAsync(() -> ahead(batch, last), workers)));
      pendingBytes += bytes;
    }
  }

  private List<Delivery> ahead(List<NdjsonLines.Line> lines, boolean last) {
    List<Delivery> prepared = new ArrayList<>(lines.size());
    long start = System.nanoTime();
    for (NdjsonLines.Line line : lines) {
      if (length(line) > LONG_LINE || System.nanoTime() - start > MOST_NANOS) {
        break;
      }
      prepared.add(prepare(lines, prepared.size(), last));
    }
    return prepared;
  }

  private Delivery prepare(List<NdjsonLines.Line> lines, int index, boolean last) {
    NdjsonLines.Line line = lines.get(index);
    Verdict verdict = VerdictStream.verdict(line.text(), limit, judge);
    return sink.prepare(line, verdict, last && index == lines.size() - 1);
  }

  private void deliver(Batch batch) throws IOException {
    List<Delivery> known = join(batch.ahead());
    for (int index = 0; index < batch.lines().size(); index++) {
      (index < known.size() ? known.get(index) : prepare(batch.lines(), index, batch.last())).run();
    }
    pendingBytes -= batch.bytes();
  }

  /** A judge fails as it would on this thread. */
  private static List<Delivery> join(CompletableFuture<List<Delivery>> ahead) {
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

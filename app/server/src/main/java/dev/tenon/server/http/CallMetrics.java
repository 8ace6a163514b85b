package dev.tenon.server.http;

import dev.tenon.api.Verdict;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.eclipse.microprofile.metrics.Counter;
import org.eclipse.microprofile.metrics.MetricRegistry;
import org.eclipse.microprofile.metrics.Tag;
import org.eclipse.microprofile.metrics.Timer;

/** Tenon's metrics. Every label is a constant of the code, so the number of series is bounded. */
@ApplicationScoped
public class CallMetrics {
  /** The request attribute that names the call, once it is known. */
  public static final String CALL = "dev.tenon.call";

  /** That attribute's value for a call that outlasts its thread, and records its own time. */
  public static final String TIMED_LATER = "";

  private record Call(String name, int status) {}

  private record Outcome(String status, String code) {}

  // The registry's own look-up checks and sorts the tags each time.
  private final Map<Call, Timer> calls = new ConcurrentHashMap<>();
  private final Map<Outcome, Counter> verdicts = new ConcurrentHashMap<>();

  @Inject MetricRegistry registry;

  public void called(String call, int status, long nanos) {
    calls.computeIfAbsent(new Call(call, status), this::timer).update(Duration.ofNanos(nanos));
  }

  /** Counts the verdict and returns it. */
  public Verdict counted(Verdict verdict) {
    String code = verdict instanceof Verdict.Rejected rejected ? rejected.getCode().name() : "none";
    verdicts.computeIfAbsent(new Outcome(verdict.getStatus(), code), this::counter).inc();
    return verdict;
  }

  /** {@link #counted} for a stream's lines, without the trip through this bean's proxy for each. */
  public UnaryOperator<Verdict> counting() {
    return this::counted;
  }

  private Timer timer(Call call) {
    return registry.timer(
        "tenon.calls", new Tag("call", call.name()), new Tag("status", "" + call.status()));
  }

  private Counter counter(Outcome outcome) {
    return registry.counter(
        "tenon.verdicts",
        new Tag("status", outcome.status()),
        new Tag("code", outcome.code().toLowerCase(Locale.ROOT)));
  }
}

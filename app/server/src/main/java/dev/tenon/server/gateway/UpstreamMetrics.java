package dev.tenon.server.gateway;

import dev.tenon.api.Exchange;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.microprofile.metrics.Counter;
import org.eclipse.microprofile.metrics.MetricRegistry;
import org.eclipse.microprofile.metrics.Tag;

/** The counters of one upstream. Its name is the operator's, so the number of series is bounded. */
public final class UpstreamMetrics {
  private final Counter attempts;
  private final Counter repairs;
  private final Counter rejections;
  final AtomicInteger open = new AtomicInteger();

  public UpstreamMetrics(String name, MetricRegistry registry) {
    Tag upstream = new Tag("upstream", name);
    this.attempts = registry.counter("tenon.gateway.attempts", upstream);
    this.repairs = registry.counter("tenon.gateway.repairs", upstream);
    this.rejections = registry.counter("tenon.gateway.rejections", upstream);
    registry.gauge("tenon.gateway.open", open::get, upstream);
  }

  void count(Exchange.Counts counts) {
    attempts.inc(counts.attempts());
    repairs.inc(counts.repairs());
    rejections.inc(counts.rejections());
  }
}

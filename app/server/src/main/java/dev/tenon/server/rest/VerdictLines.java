package dev.tenon.server.rest;

import dev.tenon.api.Tenon;
import dev.tenon.api.Verdict;
import dev.tenon.api.VerdictStream;
import dev.tenon.server.http.CallMetrics;
import dev.tenon.server.http.RequestBody;
import dev.tenon.server.http.Responses;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Answers a body of NDJSON with a verdict for each line. */
@Dependent
class VerdictLines {
  static final String NDJSON = "application/x-ndjson";

  private final int limit;
  private final CallMetrics meters;

  @Inject
  VerdictLines(Tenon tenon, CallMetrics meters) {
    this.limit = tenon.limits().bytes();
    this.meters = meters;
  }

  Response answer(HttpServletRequest http, Function<byte[], Verdict> check, int threads) {
    RequestBody body = RequestBody.of(http);
    InputStream records = body.stream();
    UnaryOperator<Verdict> count = meters.counting();
    return Responses.streamed(
            NDJSON,
            out -> {
              VerdictStream.Sink lines = VerdictStream.ndjson(out);
              VerdictStream.PreparingSink counted =
                  (line, verdict, last) -> lines.prepare(line, count.apply(verdict), last);
              VerdictStream.answer(
                  records, limit, line -> check.apply(body.requireFit(line)), threads, counted);
            })
        .build();
  }
}

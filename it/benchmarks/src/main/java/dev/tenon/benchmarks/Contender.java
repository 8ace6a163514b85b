package dev.tenon.benchmarks;

/** One way of doing the work of a row. Preparing a job is not timed. */
enum Contender {
  TENON("Tenon"),
  TENON_DECODING("Tenon"),
  TENON_LOWERING("Tenon"),
  TENON_COLD_COMPILE("Tenon"),
  NETWORKNT("networknt"),
  NETWORKNT_ERRORS("networknt, collecting errors"),
  VERTX("Vert.x"),
  TOKEN_SKIP("Jackson skipping the tokens"),
  SCHEMA_COPY("Jackson reading and writing the schema");

  final String label;

  Contender(String label) {
    this.label = label;
  }

  /** The job, or an exception if this contender cannot load the sample's schema. */
  Job prepare(Sample sample) {
    return switch (this) {
      case TENON -> TenonJobs.validating(sample);
      case TENON_DECODING -> TenonJobs.decoding(sample);
      case TENON_LOWERING -> TenonJobs.lowering(sample);
      case TENON_COLD_COMPILE -> TenonJobs.compilingCold(sample);
      case NETWORKNT -> PeerJobs.networknt(sample, false);
      case NETWORKNT_ERRORS -> PeerJobs.networknt(sample, true);
      case VERTX -> PeerJobs.vertx(sample);
      case TOKEN_SKIP -> PeerJobs.tokenSkip(sample);
      case SCHEMA_COPY -> PeerJobs.schemaCopy(sample);
    };
  }

  /** The compiler is much more code than a validator, so the JIT needs longer for it. */
  int warmUpSeconds() {
    return switch (this) {
      case TENON_COLD_COMPILE -> 40;
      case TENON_LOWERING -> 12;
      default -> 8;
    };
  }

  boolean isTenon() {
    return name().startsWith("TENON");
  }
}

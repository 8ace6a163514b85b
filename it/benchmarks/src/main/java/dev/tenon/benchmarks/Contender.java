package dev.tenon.benchmarks;

/** One way of doing the work of a row. Preparing a job is not timed. */
enum Contender {
  TENON,
  TENON_DECODING,
  TENON_LOWERING,
  TENON_COLD_COMPILE,
  NETWORKNT,
  NETWORKNT_ERRORS,
  VERTX,
  TOKEN_SKIP,
  SCHEMA_COPY;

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

  boolean isTenon() {
    return name().startsWith("TENON");
  }

  String label() {
    return switch (this) {
      case TENON, TENON_DECODING, TENON_LOWERING -> "Tenon";
      case TENON_COLD_COMPILE -> "Tenon, cold, with admission and checks";
      case NETWORKNT -> "networknt";
      case NETWORKNT_ERRORS -> "networknt, collecting errors";
      case VERTX -> "Vert.x";
      case TOKEN_SKIP -> "Jackson skipping the tokens";
      case SCHEMA_COPY -> "Jackson reading and writing the schema";
    };
  }
}

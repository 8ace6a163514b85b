package dev.tenon.testkit;

import dev.tenon.api.Source;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks a profile's evidence, beyond what the engine demands at start-up. It reads no clock. */
final class EvidenceChecks {
  private EvidenceChecks() {}

  static void check(List<Revision> revisions) {
    LocalDate before = LocalDate.MIN;
    for (Revision revision : revisions) {
      if (revision.docsRetrieved().isBefore(before)) {
        throw new ProfileViolation("revisions are not listed oldest first", revision.id());
      }
      before = revision.docsRetrieved();
      check(revision);
    }
  }

  private static void check(Revision revision) {
    Set<String> ids = new HashSet<>();
    for (Rule<?> rule : revision.rules()) {
      String subject = rule.trait().id() + " in " + revision.id();
      if (!ids.add(rule.trait().id())) {
        throw new ProfileViolation("a rule is stated twice, and only the first counts", subject);
      }
      if (rule.statement().isBlank()) {
        throw new ProfileViolation("a rule is not put in words", subject);
      }
    }
    for (Source source : revision.sources()) {
      if (!source.url().matches("https?://\\S+")) {
        throw new ProfileViolation("a source has no web address", source);
      }
      if (source.date().isAfter(revision.docsRetrieved())) {
        throw new ProfileViolation("a source is newer than the day on which it was read", source);
      }
    }
  }
}

package dev.tenon.spi;

import dev.tenon.api.LintOptions;
import dev.tenon.api.Severity;
import java.util.List;

/** What a {@link ToolSetRule} is handed. It is valid only during that call. */
public interface ToolSetContext {
  LintOptions options();

  /**
   * The tools that could be linted, in order, and only the first of each name. What is reported to
   * one of them becomes a finding about the set, which that tool may waive.
   */
  List<LintContext> tools();

  /** Adds a finding about the whole set. */
  void report(Severity severity, String message, String hint);
}

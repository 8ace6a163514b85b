package dev.tenon.spi;

/**
 * A lint rule that judges tools together. It is registered as a {@link LintRule}. A waiver that
 * names it is never reported as unused, since another set may need it.
 */
public interface ToolSetRule extends LintRule {
  /** Runs once for a set, after every rule has checked each tool. */
  void checkSet(ToolSetContext set);

  @Override
  default void check(LintContext context) {}
}

package dev.tenon.spi;

/** Looks for one kind of design mistake. Findings and waivers name it by its id. */
public interface LintRule extends Plugin {
  /** Reports to the context what it finds. If it throws, that one request fails. */
  void check(LintContext context);

  /** Whether it runs only when profiles are asked for. Otherwise its waivers then lie dormant. */
  default boolean needsProfiles() {
    return false;
  }
}

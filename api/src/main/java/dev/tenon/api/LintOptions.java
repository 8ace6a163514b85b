package dev.tenon.api;

import java.util.List;

/**
 * What to lint a contract for. The thresholds are advice, and no vendor's rules.
 *
 * @param profiles the profiles whose compiled forms are linted too
 * @param toolBytes the size of a tool, as compact UTF-8, above which it is oversized
 * @param descriptionLength the characters above which a description is long
 * @param optionalMembers the optional members of one object above which there are too many
 * @param findings the findings listed in one report
 * @param toolSetBytes the size of all the tools of a set, above which the set is oversized
 */
public record LintOptions(
    List<String> profiles,
    int toolBytes,
    int descriptionLength,
    int optionalMembers,
    int findings,
    int toolSetBytes) {
  public static final LintOptions DEFAULTS = new LintOptions(List.of(), 4096, 2000, 12, 200);

  public LintOptions {
    profiles = List.copyOf(profiles);
    if (toolBytes < 1
        || descriptionLength < 1
        || optionalMembers < 1
        || findings < 1
        || toolSetBytes < 1) {
      throw new IllegalArgumentException("every lint threshold must be positive");
    }
  }

  /** With the default size for a set. */
  public LintOptions(
      List<String> profiles,
      int toolBytes,
      int descriptionLength,
      int optionalMembers,
      int findings) {
    this(profiles, toolBytes, descriptionLength, optionalMembers, findings, 40_000);
  }

  public LintOptions withProfiles(List<String> profiles) {
    return new LintOptions(
        profiles, toolBytes, descriptionLength, optionalMembers, findings, toolSetBytes);
  }
}

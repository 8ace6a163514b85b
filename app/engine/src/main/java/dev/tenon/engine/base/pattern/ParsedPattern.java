package dev.tenon.engine.base.pattern;

import dev.tenon.spi.RegexFeature;
import java.util.Map;
import java.util.Set;

/**
 * A parsed pattern.
 *
 * @param groups each group's number, under that number in decimal and under its name
 * @param edges the total size of its character sets
 * @param standard its text as valid ECMA-262 under the Unicode flag
 * @param portable that text without the spellings that only ECMA-262 knows
 * @param hasForeignAnchor whether it has an anchor such as {@code \Z}
 */
record ParsedPattern(
    PatternNode root,
    Map<String, Integer> groups,
    Set<RegexFeature> features,
    int edges,
    String standard,
    String portable,
    boolean hasForeignAnchor) {

  boolean regular() {
    return !features.contains(RegexFeature.LOOKAROUND)
        && !features.contains(RegexFeature.BACKREFERENCE);
  }
}

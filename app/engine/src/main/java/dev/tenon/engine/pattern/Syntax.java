package dev.tenon.engine.pattern;

import dev.tenon.spi.RegexFeature;
import java.util.Map;
import java.util.Set;

/**
 * A parsed pattern.
 *
 * @param unicode whether it reads text as code points, and not as UTF-16 units
 * @param groups each group's number, under that number in decimal and under its name
 * @param edges the total size of its character sets
 * @param escapesPlainLetter whether it has an escape such as {@code \a}, which Annex B reads as the
 *     bare letter
 */
record Syntax(
    Node root,
    boolean unicode,
    Map<String, Integer> groups,
    Set<RegexFeature> features,
    int edges,
    boolean escapesPlainLetter) {

  boolean regular() {
    return !features.contains(RegexFeature.LOOKAROUND)
        && !features.contains(RegexFeature.BACKREFERENCE);
  }
}

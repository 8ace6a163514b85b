package dev.tenon.engine.base.pattern;

import static dev.tenon.engine.base.pattern.CodePoints.ranges;
import static java.util.Map.entry;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sets behind {@code [:alpha:]} and {@code \p{Alnum}}: ASCII, as in Java, PCRE and Go. */
final class PosixClasses {
  private static final Map<String, CodePoints> SETS =
      Map.ofEntries(
          entry("alnum", ranges('0', '9', 'A', 'Z', 'a', 'z')),
          entry("alpha", ranges('A', 'Z', 'a', 'z')),
          entry("ascii", ranges(0, 0x7F)),
          entry("blank", ranges('\t', '\t', ' ', ' ')),
          entry("cntrl", ranges(0, 0x1F, 0x7F, 0x7F)),
          entry("digit", CodePoints.DIGIT),
          entry("graph", ranges('!', '~')),
          entry("lower", ranges('a', 'z')),
          entry("print", ranges(' ', '~')),
          entry("punct", ranges('!', '/', ':', '@', '[', '`', '{', '~')),
          entry("space", ranges('\t', '\r', ' ', ' ')),
          entry("upper", ranges('A', 'Z')),
          entry("word", CodePoints.WORD),
          entry("xdigit", ranges('0', '9', 'A', 'F', 'a', 'f')));

  private PosixClasses() {}

  static @Nullable CodePoints named(String name) {
    return SETS.get(name.toLowerCase(Locale.ROOT));
  }
}

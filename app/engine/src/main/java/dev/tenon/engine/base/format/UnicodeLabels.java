package dev.tenon.engine.base.format;

import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.pattern.EcmaPattern;
import java.text.Normalizer;
import org.jcodings.specific.UTF8Encoding;
import org.jcodings.unicode.UnicodeCodeRange;

/** Which characters IDNA2008 allows in a label, and where (RFC 5891 and RFC 5892). */
final class UnicodeLabels {
  /** Letters, digits and marks, the exceptions that are allowed, and those allowed in context. */
  private static final String ALLOWED =
      "\\p{Ll}\\p{Lu}\\p{Lo}\\p{Lm}\\p{Nd}\\p{Mn}\\p{Mc}\\-\\u06FD\\u06FE\\u0F0B\\u3007"
          + "\\u200C\\u200D\\xB7\\u0375\\u05F3\\u05F4\\u30FB";

  /** The exceptions that are disallowed, the ignorable blocks and the old Hangul jamo. */
  private static final String EXCLUDED =
      "\\u0640\\u07FA\\u302E\\u302F\\u3031-\\u3035\\u303B\\u20D0-\\u20FF\\u{1D100}-\\u{1D24F}"
          + "\\u1100-\\u11FF\\uA960-\\uA97F\\uD7B0-\\uD7FF";

  private static final EcmaPattern FAULT =
      EcmaPattern.compile(
          String.join(
              "|",
              "^-|-$|^..--|^\\p{M}",
              "[^" + ALLOWED + "]|[" + EXCLUDED + "]",
              "(?![\\xDF\\u03C2\\u200C\\u200D])[\\p{Changes_When_Casefolded}\\p{DI}]",
              "(?<!l)\\xB7|\\xB7(?!l)",
              "\\u0375(?!\\p{sc=Greek})",
              "(?<!\\p{sc=Hebrew})[\\u05F3\\u05F4]",
              "^(?!.*[\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Han}]).*\\u30FB",
              "^(?=.*[\\u0660-\\u0669]).*[\\u06F0-\\u06F9]"));

  // The JDK has no Joining_Type. Letters of the cursive scripts count as joining on both sides,
  // but for hamza and the basic Arabic letters that join only to the one before.
  private static final String JOINS_BACK =
      "(?=\\p{L})(?!\\u0621)[\\p{sc=Arabic}\\p{sc=Syriac}\\p{sc=Nko}\\p{sc=Mandaic}"
          + "\\p{sc=Mongolian}\\p{sc=Phags_Pa}\\p{sc=Adlam}\\p{sc=Hanifi_Rohingya}]";
  private static final String JOINS_FORWARD =
      "(?![\\u0622-\\u0625\\u0627\\u0629\\u062F-\\u0632\\u0648\\u0671-\\u0673\\u0688-\\u0699"
          + "\\u06C0\\u06C3-\\u06CB\\u06CD\\u06CF\\u06D2\\u06D3\\u06D5])"
          + JOINS_BACK;
  private static final EcmaPattern ENDS_JOINING = EcmaPattern.compile(JOINS_FORWARD + "\\p{Mn}*$");
  private static final EcmaPattern STARTS_JOINING = EcmaPattern.compile("^\\p{Mn}*" + JOINS_BACK);

  private static final int VIRAMA = UnicodeCodeRange.GRAPHEMELINK.getCType();
  private static final int NON_JOINER = 0x200C;
  private static final int JOINER = 0x200D;

  private UnicodeLabels() {}

  static boolean isValid(String label, Budget budget) {
    if (!Normalizer.isNormalized(label, Normalizer.Form.NFKC) || FAULT.find(label, budget)) {
      return false;
    }
    for (int i = 0; i < label.length(); i++) {
      char c = label.charAt(i);
      if ((c == JOINER || c == NON_JOINER) && !joinerFits(label, i, budget)) {
        return false;
      }
    }
    return true;
  }

  private static boolean joinerFits(String label, int at, Budget budget) {
    if (at > 0 && UTF8Encoding.INSTANCE.isCodeCType(label.codePointBefore(at), VIRAMA)) {
      return true;
    }
    return label.charAt(at) == NON_JOINER
        && ENDS_JOINING.find(label.substring(0, at), budget)
        && STARTS_JOINING.find(label.substring(at + 1), budget);
  }
}

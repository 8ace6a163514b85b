package dev.tenon.engine.base.pattern;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tenon.api.JsonValues;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jcodings.IntHolder;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/**
 * The sets behind {@code \p{...}}. The tables are those of jcodings, since the JDK lacks many
 * properties and its Unicode version varies. That library takes more names than ECMA-262 does, so
 * the allowed ones are listed here.
 */
final class UnicodeProperties {
  private static final Set<String> CATEGORIES =
      words(
          """
          L Letter LC Cased_Letter Lu Uppercase_Letter Ll Lowercase_Letter Lt Titlecase_Letter
          Lm Modifier_Letter Lo Other_Letter M Mark Combining_Mark Mn Nonspacing_Mark
          Mc Spacing_Mark Me Enclosing_Mark N Number Nd Decimal_Number digit Nl Letter_Number
          No Other_Number P Punctuation punct Pc Connector_Punctuation Pd Dash_Punctuation
          Ps Open_Punctuation Pe Close_Punctuation Pi Initial_Punctuation Pf Final_Punctuation
          Po Other_Punctuation S Symbol Sm Math_Symbol Sc Currency_Symbol Sk Modifier_Symbol
          So Other_Symbol Z Separator Zs Space_Separator Zl Line_Separator Zp Paragraph_Separator
          C Other Cc Control cntrl Cf Format Cs Surrogate Co Private_Use Cn Unassigned
          """);
  private static final Set<String> BINARY =
      words(
          """
          Any Assigned ASCII ASCII_Hex_Digit AHex Alphabetic Alpha Bidi_Control Bidi_C
          Case_Ignorable CI Cased Changes_When_Casefolded CWCF Changes_When_Casemapped CWCM
          Changes_When_Lowercased CWL Changes_When_Titlecased CWT Changes_When_Uppercased CWU Dash
          Default_Ignorable_Code_Point DI Deprecated Dep Diacritic Dia Emoji Emoji_Component EComp
          Emoji_Modifier EMod Emoji_Modifier_Base EBase Emoji_Presentation EPres
          Extended_Pictographic ExtPict Extender Ext Grapheme_Base Gr_Base Grapheme_Extend Gr_Ext
          Hex_Digit Hex IDS_Binary_Operator IDSB IDS_Trinary_Operator IDST ID_Continue IDC
          ID_Start IDS Ideographic Ideo Join_Control Join_C Logical_Order_Exception LOE
          Lowercase Lower Math Noncharacter_Code_Point NChar Pattern_Syntax Pat_Syn
          Pattern_White_Space Pat_WS Quotation_Mark QMark Radical Regional_Indicator RI
          Sentence_Terminal STerm Soft_Dotted SD Terminal_Punctuation Term Unified_Ideograph UIdeo
          Uppercase Upper Variation_Selector VS White_Space WSpace space XID_Continue XIDC
          XID_Start XIDS
          """);

  /** In ECMA-262, but not in the tables. */
  private static final Set<String> MISSING =
      words("Script_Extensions scx Bidi_Mirrored Bidi_M Changes_When_NFKC_Casefolded CWKCF");

  private static final Map<String, CodePoints> LOADED = new ConcurrentHashMap<>();

  private UnicodeProperties() {}

  /** The ECMA-262 name for a property, which may have Java's or PCRE's; null if there is none. */
  static @Nullable String standardName(String written) {
    if (written.contains("=") || CATEGORIES.contains(written) || BINARY.contains(written)) {
      return written;
    }
    String name = written.replaceFirst("^Is", "");
    if (CATEGORIES.contains(name) || BINARY.contains(name)) {
      return name;
    }
    // The JDK takes a script's name in any case, and ECMA-262 only with capitals.
    return script(name).isPresent() && name.matches("([A-Z][a-z]+_?)+") ? "Script=" + name : null;
  }

  /** The set for what stands between the braces. */
  static CodePoints named(String expression, PatternText source) {
    int equals = expression.indexOf('=');
    String value = expression.substring(equals + 1);
    String property = equals < 0 ? value : expression.substring(0, equals);
    if (MISSING.contains(property)) {
      throw source.unsupported("this Unicode property is not supported");
    }
    if (equals >= 0 && (property.equals("Script") || property.equals("sc"))) {
      return load(script(value).orElseThrow(() -> source.unsupported("unknown script")));
    }
    boolean known =
        equals < 0
            ? CATEGORIES.contains(value) || BINARY.contains(value)
            : CATEGORIES.contains(value)
                && (property.equals("General_Category") || property.equals("gc"));
    if (!known) {
      throw source.malformed(
          "there is no Unicode property "
              + JsonValues.quote(expression.substring(0, Math.min(expression.length(), 40))));
    }
    return load(value);
  }

  private static Optional<String> script(String name) {
    try {
      return Optional.of(Character.UnicodeScript.forName(name).name());
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private static CodePoints load(String name) {
    return LOADED.computeIfAbsent(name.toLowerCase(Locale.ROOT), UnicodeProperties::read);
  }

  private static CodePoints read(String name) {
    byte[] bytes = name.getBytes(US_ASCII);
    int type = UTF8Encoding.INSTANCE.propertyNameToCType(bytes, 0, bytes.length);
    int[] countThenBounds = UTF8Encoding.INSTANCE.ctypeCodeRange(type, new IntHolder());
    return CodePoints.ranges(Arrays.copyOfRange(countThenBounds, 1, 1 + 2 * countThenBounds[0]));
  }

  private static Set<String> words(String text) {
    return Set.of(text.strip().split("\\s+"));
  }
}

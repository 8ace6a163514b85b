package dev.tenon.engine.base.format;

/** The RFCs' grammars as unanchored ECMA-262 patterns, with their rule names where possible. */
final class FormatGrammars {
  private static final String HEX = "[0-9A-Fa-f]";

  // RFC 3339. The calendar and leap seconds are left to Times.
  static final String DATE = "\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])";
  private static final String HOUR_MINUTE = "([01]\\d|2[0-3]):[0-5]\\d";
  static final String TIME = HOUR_MINUTE + ":([0-5]\\d|60)(\\.\\d+)?([Zz]|[+-]" + HOUR_MINUTE + ")";
  static final String DATE_TIME = DATE + "[Tt]" + TIME;
  private static final String DUR_TIME = "T(\\d+H(\\d+M(\\d+S)?)?|\\d+M(\\d+S)?|\\d+S)";
  private static final String DUR_DATE = "(\\d+Y(\\d+M(\\d+D)?)?|\\d+M(\\d+D)?|\\d+D)";
  static final String DURATION = "P(" + DUR_DATE + "(" + DUR_TIME + ")?|" + DUR_TIME + "|\\d+W)";

  // RFC 4122
  static final String UUID = HEX + "{8}(-" + HEX + "{4}){3}-" + HEX + "{12}";

  // RFC 6901, and the relative form that Draft 2020-12 cites
  static final String JSON_POINTER = "(/([^~]|~[01])*)?";
  static final String RELATIVE_JSON_POINTER =
      "(0|[1-9]\\d*)([+-](0|[1-9]\\d*))?(#|" + JSON_POINTER + ")";

  // RFC 3986
  private static final String DEC_OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
  static final String IPV4 = "(" + DEC_OCTET + "\\.){3}" + DEC_OCTET;
  static final String IPV6 = ipv6();
  private static final String PCT_ENCODED = "%" + HEX + "{2}";
  static final String SCHEME = "[A-Za-z][A-Za-z0-9+.-]*:";

  // RFC 3987, as the contents of character classes
  private static final String UCSCHAR = ucschar();
  private static final String IPRIVATE =
      "\\uE000-\\uF8FF\\u{F0000}-\\u{FFFFD}\\u{100000}-\\u{10FFFD}";

  static final String URI = uri("", "", false);
  static final String URI_REFERENCE = uri("", "", true);
  static final String IRI = uri(UCSCHAR, IPRIVATE, false);
  static final String IRI_REFERENCE = uri(UCSCHAR, IPRIVATE, true);

  // RFC 6570, with the apostrophe that its errata allow
  private static final String VARCHARS = "(\\w|" + PCT_ENCODED + ")+";
  private static final String VARSPEC = VARCHARS + "(\\." + VARCHARS + ")*(:[1-9]\\d{0,3}|\\*)?";
  static final String URI_TEMPLATE =
      "([!#$&-;=?-\\[\\]_a-z~%s%s]|%s|\\{[+#./;?&=,!@|]?%s(,%s)*\\})*"
          .formatted(UCSCHAR, IPRIVATE, PCT_ENCODED, VARSPEC, VARSPEC);

  // RFC 1123
  private static final String LABEL = "[A-Za-z0-9]([A-Za-z0-9-]{0,61}[A-Za-z0-9])?";
  static final String HOSTNAME = LABEL + "(\\." + LABEL + ")*";

  // RFC 5321 and RFC 6531
  static final String EMAIL = mailbox("");
  static final String IDN_EMAIL = mailbox("\\x80-\\uD7FF\\uE000-\\u{10FFFF}");

  // Shorter grammars that are loose only about quoted names, and the authority or address of a host
  static final String NEARLY_EMAIL =
      "(%1$s(\\.%1$s)*|\"[ -~]*\")@(%2$s([.]%2$s)*|\\[[0-9A-Za-z.:]+\\])"
          .formatted("[\\w!#$%&'*+/=?^`{|}~\\-]+", "[A-Za-z0-9]+(-+[A-Za-z0-9]+)*");
  static final String NEARLY_REFERENCE =
      "(//([\\w!$%%&-.:;=~]*@)?\\[[\\w!$%%&-.:;=~]+\\])?%1$s*(#%1$s*)?"
          .formatted(uriCharacter(":@/?"));

  private FormatGrammars() {}

  private static String ipv6() {
    String h16 = HEX + "{1,4}";
    String groups = "(" + h16 + ":)";
    String ls32 = "(" + h16 + ":" + h16 + "|" + IPV4 + ")";
    StringBuilder forms = new StringBuilder("(" + groups + "{6}" + ls32);
    for (int before = 0; before <= 7; before++) {
      forms.append(before == 0 ? "|::" : "|(" + groups + "{0," + (before - 1) + "}" + h16 + ")?::");
      if (before <= 5) {
        forms.append(groups + "{" + (5 - before) + "}" + ls32);
      } else if (before == 6) {
        forms.append(h16);
      }
    }
    return forms.append(')').toString();
  }

  private static String ucschar() {
    StringBuilder ranges =
        new StringBuilder("\\xA0-\\uD7FF\\uF900-\\uFDCF\\uFDF0-\\uFFEF\\u{E1000}-\\u{EFFFD}");
    for (int plane = 0x1; plane <= 0xD; plane++) {
      ranges.append("\\u{%1$X0000}-\\u{%1$XFFFD}".formatted(plane));
    }
    return ranges.toString();
  }

  private static String uri(String unreserved, String inQuery, boolean mayBeRelative) {
    String pchar = uriCharacter(unreserved + ":@");
    String ipLiteral = "\\[(" + IPV6 + "|[Vv]" + HEX + "+\\.[\\w.~!$&'()*+,;=:\\-]+)\\]";
    String authority =
        "(%s*@)?(%s|%s*)(:\\d*)?"
            .formatted(uriCharacter(unreserved + ":"), ipLiteral, uriCharacter(unreserved));
    String segments = "(/" + pchar + "*)*";
    String rootless = pchar + "+" + segments;
    String rooted = "//" + authority + segments + "|/(" + rootless + ")?";
    String noScheme = uriCharacter(unreserved + "@") + "+" + segments;
    String start =
        mayBeRelative
            ? "((%s)?(%s)?|%s%s|%s)".formatted(SCHEME, rooted, SCHEME, rootless, noScheme)
            : "%s(%s|%s)?".formatted(SCHEME, rooted, rootless);
    return "%s(\\?%s*)?(#%s*)?"
        .formatted(
            start, uriCharacter(unreserved + inQuery + ":@/?"), uriCharacter(unreserved + ":@/?"));
  }

  /** An unreserved character, a sub-delimiter, a percent escape or one of the others given. */
  private static String uriCharacter(String others) {
    return "([\\w.~!$&'()*+,;=\\-" + others + "]|" + PCT_ENCODED + ")";
  }

  private static String mailbox(String nonAscii) {
    String atom = "[\\w!#$%&'*+/=?^`{|}~\\-" + nonAscii + "]+";
    String quoted = "\"([ !#-\\[\\]-~" + nonAscii + "]|\\\\[ -~])*\"";
    String letDigs = "[A-Za-z0-9" + nonAscii + "]+";
    String subDomain = letDigs + "(-+" + letDigs + ")*";
    return "(%s(\\.%s)*|%s)@(%s(\\.%s)*|\\[(%s|[Ii][Pp][Vv]6:%s)\\])"
        .formatted(atom, atom, quoted, subDomain, subDomain, IPV4, IPV6);
  }
}

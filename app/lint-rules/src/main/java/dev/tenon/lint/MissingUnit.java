package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.Member;
import dev.tenon.spi.SchemaView;
import java.util.Currency;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An amount of money, a duration or a rate whose unit the model must guess. */
public final class MissingUnit implements LintRule {
  private static final Set<String> MONEY =
      Text.set("price cost budget fee salary wage fare payment refund revenue income");
  private static final Set<String> TIME =
      Text.set("timeout duration delay ttl latency interval timeframe period tenure");
  private static final Set<String> PAYING =
      Text.set("pay payment transfer charge refund withdraw deposit bid donate");
  private static final Pattern RATE =
      Pattern.compile("(?:^|_)(?:interest|tax|discount|growth|inflation|return)_rate$");
  private static final Pattern SCALE =
      Pattern.compile("(?i)%|percent|decimal|fraction|basis points|\\d");
  private static final Set<String> UNITS =
      Text.set(
          """
          unit units currency cent cents dollar dollars euro euros pound pounds pence yen yuan rupees
          usd eur gbp jpy cny percent percentage credits points tokens ns nanoseconds microseconds ms msec
          millis millisecond milliseconds sec secs second seconds mins minute minutes hour hours day days
          week weeks month months year years frames ticks segundos minutos horas días secondes heures jours
          sekunden millisekunden minuten stunden tagen""");
  private static final Pattern UNIT_SIGN =
      Pattern.compile(
          "[\\p{Sc}%元円圆원秒分天日时時周月年초분]|секунд|минут|час|руб|\\([sh]\\)|\\d ?(?:ms|[smhd])\\b");
  private static final Pattern CODE = Pattern.compile("(?<![A-Z])[A-Z]{3}(?![A-Z])");
  private static final Set<String> CURRENCIES =
      Currency.getAvailableCurrencies().stream()
          .map(Currency::getCurrencyCode)
          .collect(Collectors.toUnmodifiableSet());

  @Override
  public String id() {
    return "missing-unit";
  }

  @Override
  public void check(LintContext context) {
    Set<SchemaView> withUnitMember =
        context.members().stream()
            .filter(
                member ->
                    Text.words(member.name()).stream()
                        .anyMatch(Set.of("currency", "unit", "units")::contains))
            .filter(member -> !isNumeric(member))
            .map(Member::owner)
            .collect(Collectors.toSet());
    // Elsewhere an amount is mostly passed through, in whatever currency the user meant.
    boolean currencyMatters =
        Text.words(context.contract().name()).stream().anyMatch(PAYING::contains)
            || context.members().stream().anyMatch(member -> isMoney(member) && namesUnit(member));
    for (Member member : context.members()) {
      if (!isNumeric(member)) {
        continue;
      }
      String name = quoted(member.name());
      if (RATE.matcher(Text.snakeCase(member.name())).find()) {
        if (!SCALE.matcher(member.description()).find()
            && !MemberRule.has(member, context, "maximum", "default", "examples")) {
          context.report(
              WARNING,
              member.schema(),
              name + " may be a percentage or a fraction",
              "Say in the description whether 5% is written 5 or 0.05.");
        }
      } else if (!withUnitMember.contains(member.owner())
          && isMoney(member)
          && !namesUnit(member)) {
        context.report(
            currencyMatters ? WARNING : INFO,
            member.schema(),
            name + " is an amount without a unit",
            "Name the currency and the scale in the description (\"in US cents\").");
      } else if (!withUnitMember.contains(member.owner())
          && TIME.contains(subject(member))
          && !namesUnit(member)) {
        context.report(
            WARNING,
            member.schema(),
            name + " is a duration without a unit",
            "Name the unit in the description (\"in seconds\").");
      }
    }
  }

  private static String subject(Member member) {
    return Text.lastWord(member.name().replaceFirst("(?i)[_-]?(min|max|limit|amount)$", ""));
  }

  private static boolean isMoney(Member member) {
    return MONEY.contains(subject(member)) || Text.snakeCase(member.name()).equals("amount");
  }

  private static boolean isNumeric(Member member) {
    return MemberRule.isOnly(member, "number") || MemberRule.isOnly(member, "integer");
  }

  private static boolean namesUnit(Member member) {
    String text = member.name() + " " + member.description();
    return Text.words(text).stream().anyMatch(UNITS::contains)
        || UNIT_SIGN.matcher(text).find()
        || CODE.matcher(text).results().anyMatch(code -> CURRENCIES.contains(code.group()));
  }
}

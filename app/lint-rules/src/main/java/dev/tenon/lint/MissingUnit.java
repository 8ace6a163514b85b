package dev.tenon.lint;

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

/** An amount of money or a duration whose unit the model must guess. */
public final class MissingUnit implements LintRule {
  private static final Set<String> MONEY =
      Text.set("price cost budget fee salary wage fare payment refund revenue income");
  private static final Set<String> TIME = Text.set("timeout duration delay ttl latency interval");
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
    for (Member member : context.members()) {
      if (!isNumeric(member) || withUnitMember.contains(member.owner())) {
        continue;
      }
      String subject =
          Text.lastWord(member.name().replaceFirst("(?i)[_-]?(min|max|limit|amount)$", ""));
      boolean money = MONEY.contains(subject) || Text.snakeCase(member.name()).equals("amount");
      if ((money || TIME.contains(subject))
          && !namesUnit(member.name() + " " + member.description())) {
        context.report(
            WARNING,
            member.schema(),
            quoted(member.name())
                + (money ? " is an amount without a unit" : " is a duration without a unit"),
            money
                ? "Name the currency and the scale (\"in US cents\"), or add a \"currency\" member."
                : "Name the unit in the description (\"in seconds\") or in the name.");
      }
    }
  }

  private static boolean isNumeric(Member member) {
    return MemberRule.isOnly(member, "number") || MemberRule.isOnly(member, "integer");
  }

  private static boolean namesUnit(String text) {
    return Text.words(text).stream().anyMatch(UNITS::contains)
        || UNIT_SIGN.matcher(text).find()
        || CODE.matcher(text).results().anyMatch(code -> CURRENCIES.contains(code.group()));
  }
}

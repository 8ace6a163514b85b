package dev.tenon.rules.cel;

import dev.tenon.spi.BusinessRule;
import dev.tenon.spi.RuleContext;
import dev.tenon.spi.RuleType;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;

/** The rule type {@code cel}: an {@code expression} that must be true of {@code self}. */
public final class CelRuleType implements RuleType {
  private static final List<String> MEMBERS =
      List.of("id", "type", "expression", "pointer", "message");

  @Override
  public String id() {
    return "cel";
  }

  @Override
  public BusinessRule compile(JsonObject definition) {
    for (String member : definition.keySet()) {
      if (!MEMBERS.contains(member)) {
        throw new IllegalArgumentException(
            "\"" + member + "\" is not among its members: " + String.join(", ", MEMBERS));
      }
    }
    if (!(definition.get("expression") instanceof JsonString expression)) {
      throw new IllegalArgumentException("it needs an \"expression\", which is a string");
    }
    String text = expression.getString();
    Planner planner = new Planner(Language.checkRule(text), text, "self");
    Step root = planner.plan(true);
    return new Rule(text, root, planner.slots(), planner.weight(), planner.isPure());
  }

  private record Rule(String expression, Step root, int slots, int weight, boolean isPure)
      implements BusinessRule {
    @Override
    public boolean holds(JsonValue instance, RuleContext context) {
      return root.run(new Run(instance, context, slots)) instanceof Boolean result && result;
    }

    @Override
    public Optional<String> defaultMessage() {
      return Optional.of("must satisfy " + expression);
    }
  }
}

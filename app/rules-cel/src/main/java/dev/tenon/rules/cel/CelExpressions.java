package dev.tenon.rules.cel;

import dev.tenon.api.Caller;
import dev.tenon.spi.Expression;
import dev.tenon.spi.ExpressionLanguage;
import dev.tenon.spi.RuleContext;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;

/** CEL in migration steps, over {@code self} and {@code root}. */
public final class CelExpressions implements ExpressionLanguage {
  @Override
  public String id() {
    return "cel";
  }

  @Override
  public Expression compile(String text, boolean isCondition) {
    Planner planner = new Planner(Language.checkStep(text, isCondition), text, "self", "root");
    Step plan = planner.plan(isCondition);
    return new Planned(
        plan,
        planner.slots(),
        planner.names(),
        planner.constants(),
        planner.sought(),
        planner.weight());
  }

  private record Planned(
      Step plan,
      int slots,
      Set<String> names,
      List<JsonValue> constants,
      List<String> patterns,
      int weight)
      implements Expression {
    @Override
    public Optional<JsonValue> evaluate(JsonValue self, JsonValue root, LongConsumer spend) {
      Run run = new Run(self, new WithoutCaller(spend), slots);
      run.slots[1] = Values.of(root);
      return JsonResults.of(plan.run(run), run);
    }
  }

  private record WithoutCaller(LongConsumer budget) implements RuleContext {
    @Override
    public Caller caller() {
      return Caller.ANONYMOUS;
    }

    @Override
    public void spend(long steps) {
      budget.accept(steps);
    }
  }
}

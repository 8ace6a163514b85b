package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.Member;
import jakarta.json.JsonString;
import java.util.regex.Pattern;

/** An identifier that the host knows, and that a model could only invent. */
public final class InternalIdentifier extends MemberRule {
  private static final Pattern OF_THE_CALLER =
      Pattern.compile(
          "(?:current_)?(?:user|tenant|session|caller|trace|correlation)_(?:id|uuid|guid)|(?:api|idempotency)_key|(?:auth|access|session)_token");

  /** In the opening words, which say what the value is. Later ones may speak of anything. */
  private static final Pattern INTERNAL =
      Pattern.compile(
          "(?i)^[^.]{0,80}\\b(?:uuid|guid|primary key|(?:internal|database) (?:id|identifier|key))\\b");

  /** An identifier that an earlier call or the user gave is one that the model can copy. */
  private static final Pattern SOURCED =
      Pattern.compile(
          "(?i)\\b(?:returned|obtained|listed|provided by|given by|from (?:the |an? )?(?:previous|earlier|result|response|['`]?[a-z]{1,20}_))");

  @Override
  public String id() {
    return "internal-identifier";
  }

  @Override
  void check(Member member, LintContext context) {
    boolean isScalar =
        isOnly(member, "string") || isOnly(member, "integer") || isOnly(member, "number");
    if (!isScalar || has(member, context, "enum", "const")) {
      return;
    }
    boolean isInternal =
        OF_THE_CALLER.matcher(Text.snakeCase(member.name())).matches()
            || INTERNAL.matcher(member.description()).find()
            || (context.find(member.schema(), "format").orElse(null) instanceof JsonString format
                && format.getString().equals("uuid"));
    if (isInternal && !SOURCED.matcher(member.description()).find()) {
      context.report(
          WARNING,
          member.schema(),
          quoted(member.name()) + " is an internal identifier, which a model would have to invent",
          "List it in \"hostFilled\", or say where it comes from (\"as returned by list_orders\").");
    }
  }
}

package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.Member;
import jakarta.json.JsonString;
import java.util.regex.Pattern;

/** An identifier that the host knows, and that a model could only invent. */
public final class InternalIdentifier extends MemberRule {
  private static final Pattern SECRET = Pattern.compile("api_key|(?:auth|access|session)_token");
  private static final Pattern OF_THE_CALLER =
      Pattern.compile(
          "(?:current_user|tenant|caller|trace|correlation)_(?:id|uuid|guid)|idempotency_key");

  /** These may as well be the subject of the call. */
  private static final Pattern OF_SOMEONE = Pattern.compile("(?:user|session)_(?:id|uuid|guid)");

  private static final Pattern CURRENT =
      Pattern.compile(
          "(?i)\\b(?:current|authenticated|logged.in|calling|requesting) (?:user|session)");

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
    String name = Text.snakeCase(member.name());
    boolean ofSomeone = OF_SOMEONE.matcher(name).matches();
    boolean isInternal = INTERNAL.matcher(member.description()).find();
    boolean ofTheCaller =
        OF_THE_CALLER.matcher(name).matches()
            || (ofSomeone && (isInternal || CURRENT.matcher(member.description()).find()));
    // An id that may be left out need not be invented. A secret should not pass a model at all.
    boolean isForHost =
        SECRET.matcher(name).matches()
            || (ofTheCaller && member.owner().required().contains(member.name()));
    boolean isUuid =
        context.find(member.schema(), "format").orElse(null) instanceof JsonString format
            && format.getString().equals("uuid");
    if ((isForHost || ofTheCaller || ofSomeone || isInternal || isUuid)
        && !SOURCED.matcher(member.description()).find()) {
      // Other identifiers mostly come from the result of an earlier call.
      context.report(
          isForHost ? WARNING : INFO,
          member.schema(),
          quoted(member.name())
              + (isForHost
                  ? " is known to the host, and a model would have to invent it"
                  : " is an identifier, and nothing says where a model gets it"),
          "If the host knows it, list it in \"hostFilled\". Otherwise say where it comes from (\"as returned by list_orders\").");
    }
  }
}

package dev.tenon.server.host;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Replaces Liberty's messages about refused tokens, which may quote the token, with our own words.
 * No setting can drop them: {@code hideMessage} only moves a message to trace.log. Liberty's
 * message router can, but it is not on an application's class path, hence the reflection.
 */
@Dependent
class RefusedTokenLog {
  private static final Logger LOG = Logger.getLogger(RefusedTokenLog.class.getName());

  /** Matches the id of such a message, and that of its cause. Ids are the same in all languages. */
  private static final Pattern REFUSAL =
      Pattern.compile("(CWWKS55(?:08|23|24)E)(?:.*?(CWWKS6\\d{3}E))?", Pattern.DOTALL);

  private static final Map<String, String> CAUSES =
      Map.of(
          "CWWKS6022E", "its issuer is not MP_JWT_VERIFY_ISSUER",
          "CWWKS6023E", "its audience is not among MP_JWT_VERIFY_AUDIENCES",
          "CWWKS6025E", "it has expired, or has no exp",
          "CWWKS6028E", "it is not signed with MP_JWT_VERIFY_PUBLICKEY_ALGORITHM",
          "CWWKS6029E", "no key to verify it can be read; check MP_JWT_VERIFY_PUBLICKEY_LOCATION",
          "CWWKS6041E", "its signature is wrong",
          "CWWKS6063E", "it is not a signed JWT");

  void start(@Observes @Initialized(ApplicationScoped.class) Object application) {
    if (System.getProperty("wlp.install.dir") == null) {
      return;
    }
    try {
      // Liberty's own Logger subclass comes from the jar that has the router.
      ClassLoader liberty = LOG.getClass().getClassLoader();
      Class<?> type = Class.forName("com.ibm.wsspi.logging.MessageRouter", false, liberty);
      InvocationHandler router =
          (proxy, method, arguments) ->
              method.getName().equals("route")
                  ? keeps(String.valueOf(arguments[0]))
                  : method.invoke(this, arguments);
      Class.forName("com.ibm.websphere.ras.TrConfigurator", false, liberty)
          .getMethod("setMessageRouter", type)
          .invoke(null, Proxy.newProxyInstance(liberty, new Class<?>[] {type}, router));
    } catch (ReflectiveOperationException e) {
      LOG.warning("This version of Liberty may write refused tokens to its logs: " + e);
    }
  }

  /** Says whether Liberty may log the message. */
  private static boolean keeps(String message) {
    Matcher refusal = REFUSAL.matcher(message);
    if (!refusal.lookingAt()) {
      return true;
    }
    String id = refusal.group(refusal.group(2) == null ? 1 : 2);
    String cause = CAUSES.getOrDefault(id, "it is malformed, or one of its claims is invalid");
    LOG.warning("A token was refused: " + cause + " (" + id + ")");
    return false;
  }
}

package dev.tenon.spi;

/**
 * The language of a migration's {@code expression} and {@code when}. Steps use the id {@code cel}.
 */
public interface ExpressionLanguage extends Plugin {
  /**
   * Prepares one expression, when its contract is read.
   *
   * @param isCondition whether its result must be true or false
   * @throws IllegalArgumentException if it is malformed, with a message for the contract's author
   */
  Expression compile(String text, boolean isCondition);
}

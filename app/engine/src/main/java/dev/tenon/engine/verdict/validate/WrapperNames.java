package dev.tenon.engine.verdict.validate;

import java.util.function.Predicate;

/**
 * The names that a model may put around a tool's arguments.
 *
 * @param sentAs the name that the vendor knows the tool by
 * @param inSet whether a name is that of any tool that the model was given
 */
public record WrapperNames(String own, String sentAs, Predicate<String> inSet) {
  /** Some models know their tools under the prefix "functions.". */
  boolean isOwn(String name) {
    return name.equals(own) || name.equals(sentAs) || name.equals("functions." + sentAs);
  }
}

package dev.tenon.engine.evaluate;

import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Size;
import dev.tenon.engine.schema.Wording;

/** The pairs of keywords that bound a count. */
enum SizeCheck {
  LENGTH("minLength", "maxLength", "character"),
  ITEMS("minItems", "maxItems", "item"),
  MEMBERS("minProperties", "maxProperties", "member");

  private final String minKeyword;
  private final String maxKeyword;
  private final String noun;

  SizeCheck(String minKeyword, String maxKeyword, String noun) {
    this.minKeyword = minKeyword;
    this.maxKeyword = maxKeyword;
    this.noun = noun;
  }

  boolean test(Size size, int count, Schema schema, Run run) {
    return size.allows(count) || fail(size, count < size.min(), schema, run);
  }

  private boolean fail(Size size, boolean tooFew, Schema schema, Run run) {
    return tooFew
        ? run.fail(
            schema, minKeyword, () -> "must have at least " + Wording.count(size.min(), noun))
        : run.fail(
            schema, maxKeyword, () -> "must have at most " + Wording.count(size.max(), noun));
  }
}

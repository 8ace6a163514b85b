package dev.tenon.engine.base.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.JsonTokenId;
import dev.tenon.api.Limits;
import dev.tenon.api.TenonException;
import jakarta.json.JsonArray;
import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A cursor over Jackson's tokens, which builds nothing that is not asked for. */
public final class TextCursor extends Cursor implements Cursor.Children, AutoCloseable {

  private final byte[] json;
  private final JsonParser parser;
  private final Limits limits;

  /** Whether the parser is one member ahead of the object that the cursor stands on. */
  private boolean peeked;

  private @Nullable String peekedKey;

  /** The values in the tree that is being built. */
  private int values;

  TextCursor(byte[] json, JsonParser parser, Limits limits) {
    this.json = json;
    this.parser = parser;
    this.limits = limits;
    if (!nextItem()) {
      throw ParseErrors.invalid("the text is empty", json, parser.currentLocation());
    }
  }

  @Override
  public Children children() {
    return this;
  }

  @Override
  public @Nullable String nextMember() {
    if (peeked) {
      return resume();
    }
    try {
      if (parser instanceof Utf8Parser bytes) {
        String key = bytes.nextKey();
        classify(parser.currentToken());
        return key;
      }
      String key = parser.nextFieldName();
      if (key != null) {
        nextItem();
      }
      return key;
    } catch (IOException e) {
      throw fault(e);
    }
  }

  @Override
  public <K extends KnownKey> @Nullable K nextKnown(KeyTable<K> table, @Nullable K previous) {
    try {
      K key =
          !peeked && parser instanceof Utf8Parser bytes ? bytes.nextKnown(table, previous) : null;
      if (key != null) {
        classify(parser.currentToken());
      }
      return key;
    } catch (IOException e) {
      throw fault(e);
    }
  }

  @Override
  public <K extends KnownKey> @Nullable K peekKey(KeyTable<K> table) {
    try {
      K key = !peeked && parser instanceof Utf8Parser bytes ? bytes.peekKnown(table) : null;
      return key != null ? key : super.peekKey(table);
    } catch (IOException e) {
      throw fault(e);
    }
  }

  @Override
  public @Nullable String peekKey() {
    if (!peeked) {
      peekedKey = nextMember();
      peeked = true;
      standOn(Kind.OBJECT);
    }
    return peekedKey;
  }

  @Override
  public @Nullable String peekString() {
    return peekKey() != null && parser.hasToken(JsonToken.VALUE_STRING) ? string() : null;
  }

  private @Nullable String resume() {
    peeked = false;
    classify(parser.currentToken());
    return peekedKey;
  }

  @Override
  public boolean nextItem() {
    try {
      return classify(parser instanceof Utf8Parser bytes ? bytes.nextItem() : parser.nextToken());
    } catch (IOException e) {
      throw fault(e);
    }
  }

  /** Stands on the value that the token starts, if it starts one. */
  private boolean classify(@Nullable JsonToken token) {
    switch (token == null ? JsonTokenId.ID_NO_TOKEN : token.id()) {
      case JsonTokenId.ID_START_OBJECT -> standOn(Kind.OBJECT);
      case JsonTokenId.ID_START_ARRAY -> standOn(Kind.ARRAY);
      case JsonTokenId.ID_STRING -> standOn(Kind.STRING);
      case JsonTokenId.ID_NUMBER_INT -> standOn(Kind.NUMBER, INTEGER_BIT);
      case JsonTokenId.ID_NUMBER_FLOAT -> standOn(Kind.NUMBER);
      case JsonTokenId.ID_TRUE, JsonTokenId.ID_FALSE -> standOn(Kind.BOOLEAN);
      case JsonTokenId.ID_NULL -> standOn(Kind.NULL);
      default -> {
        return false;
      }
    }
    return true;
  }

  @Override
  public String string() {
    try {
      return parser.getText();
    } catch (IOException e) {
      throw fault(e);
    }
  }

  @Override
  public boolean isLong() {
    try {
      return bit() == INTEGER_BIT && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER;
    } catch (IOException e) {
      throw fault(e);
    }
  }

  @Override
  public long longValue() {
    try {
      return parser.getLongValue();
    } catch (IOException e) {
      throw fault(e);
    }
  }

  @Override
  public BigDecimal decimal() {
    try {
      BigDecimal number = parser.getDecimalValue();
      if (number.scale() <= JsonReader.MAX_SCALE && number.scale() >= -JsonReader.MAX_SCALE) {
        return number;
      }
    } catch (IOException | NumberFormatException e) {
      // The token is a well-formed number, so only its exponent can be at fault.
    }
    throw ParseErrors.overLimit(
        "a number's exponent is beyond ±" + JsonReader.MAX_SCALE,
        json,
        parser.currentTokenLocation());
  }

  @Override
  public JsonValue value() {
    values = 0;
    return tree();
  }

  private JsonValue tree() {
    if (++values > limits.values()) {
      throw ParseErrors.overLimit(
          "the text has more than the limit of " + limits.values() + " values",
          json,
          parser.currentTokenLocation());
    }
    return switch (kind()) {
      case OBJECT -> object();
      case ARRAY -> array();
      case STRING -> Trees.string(string());
      case NUMBER -> isLong() ? Trees.number(longValue()) : Trees.number(decimal());
      case BOOLEAN -> parser.hasToken(JsonToken.VALUE_TRUE) ? JsonValue.TRUE : JsonValue.FALSE;
      case NULL -> JsonValue.NULL;
    };
  }

  private JsonObject object() {
    ObjectBuilder object = new ObjectBuilder(4);
    for (String key = nextMember(); key != null; key = nextMember()) {
      if (!object.add(key, tree())) {
        throw repeatedKey();
      }
    }
    return object.build();
  }

  private JsonArray array() {
    JsonArrayBuilder array = Trees.array();
    while (nextItem()) {
      array.add(tree());
    }
    return array.build();
  }

  @Override
  public void skip() {
    if (kind() == Kind.OBJECT) {
      KeySet keys = new KeySet();
      for (String key = nextMember(); key != null; key = nextMember()) {
        if (!keys.add(key)) {
          throw repeatedKey();
        }
        skip();
      }
    } else if (kind() == Kind.ARRAY) {
      while (nextItem()) {
        skip();
      }
    }
  }

  @Override
  public boolean mayRepeatKeys() {
    return true;
  }

  @Override
  public TenonException repeatedKey() {
    return ParseErrors.invalid(
        "an object has the same key twice", json, parser.currentTokenLocation());
  }

  /** Checks that nothing follows the value that was passed. */
  public void end() {
    if (nextItem()) {
      throw ParseErrors.invalid(
          "more text follows the JSON value", json, parser.currentTokenLocation());
    }
  }

  /** Must be called once, and last: the parser then goes on to another text. */
  @Override
  public void close() {
    try {
      if (parser instanceof Utf8Parser bytes) {
        bytes.release();
      } else {
        parser.close();
      }
    } catch (IOException e) {
      throw fault(e);
    }
  }

  private TenonException fault(IOException cause) {
    return ParseErrors.of(cause, json, parser.currentLocation(), limits);
  }
}

package dev.tenon.engine.base.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.UTF8StreamJsonParser;
import com.fasterxml.jackson.core.sym.ByteQuadsCanonicalizer;
import com.fasterxml.jackson.core.util.BufferRecycler;
import dev.tenon.api.Limits;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Jackson's parser for bytes, fitted to short texts: it can be used again, and it steps over plain
 * strings, white space and the keys of a {@link KeyTable} in one move. Anything else, and every
 * fault, is left to Jackson.
 */
final class Utf8Parser extends UTF8StreamJsonParser {
  private static final int FEATURES = JsonParser.Feature.collectDefaults();

  /** Stays empty, since no parser hands its keys back: they are data, and may be long. */
  private static final ByteQuadsCanonicalizer KEYS = ByteQuadsCanonicalizer.createRoot();

  /**
   * What one parser reads before it is replaced. That bounds what it holds on to, and keeps it in
   * the young generation, where storing a reference is cheap.
   */
  private static final int LIFE_IN_BYTES = 64 << 10;

  private static final int PLAIN_KEY_BYTES = 256;

  private static final byte[] MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  private static final IdlePool<Utf8Parser> IDLE = new IdlePool<>();

  private final Limits limits;
  private final WeakReference<Utf8Parser> whileIdle = new WeakReference<>(this);
  private final @Nullable String[] recentKeys = new String[256];
  private long bytesRead;
  private boolean atEnd;

  static Utf8Parser take(Limits limits) {
    Utf8Parser idle = IDLE.take();
    return idle != null && idle.limits.equals(limits) ? idle : new Utf8Parser(limits);
  }

  private Utf8Parser(Limits limits) {
    super(
        new IOContext(
            JsonReader.constraints(limits),
            StreamWriteConstraints.defaults(),
            ErrorReportConfiguration.defaults(),
            new BufferRecycler(),
            ContentReference.redacted(),
            true),
        FEATURES,
        null,
        null,
        KEYS.makeChild(
            JsonFactory.Feature.collectDefaults()
                & ~JsonFactory.Feature.INTERN_FIELD_NAMES.getMask()),
        new byte[0],
        0,
        0,
        0,
        false);
    this.limits = limits;
  }

  /** Whether a text starts in ASCII, and so not with a byte order mark or in UTF-16. */
  static boolean takes(byte[] json) {
    return json.length > 0 && json[0] > 0 && (json.length == 1 || json[1] != 0);
  }

  /** Starts on a text, straight after {@link #take}. */
  Utf8Parser on(byte[] json) {
    _inputBuffer = json;
    _inputPtr = 0;
    _inputEnd = json.length;
    _currInputProcessed = 0;
    _currInputRow = 1;
    _currInputRowStart = 0;
    _parsingContext.reset(JsonStreamContext.TYPE_ROOT, 1, 0);
    bytesRead += json.length;
    atEnd = false;
    return this;
  }

  Utf8Parser afterByteOrderMark() {
    if (_inputEnd >= MARK.length
        && Arrays.equals(_inputBuffer, 0, MARK.length, MARK, 0, MARK.length)) {
      _inputPtr = MARK.length;
    }
    return this;
  }

  /** The offset of the current value's first byte. */
  int startOfValue() {
    return (int) _tokenInputTotal - 1;
  }

  /** The offset after the current string or bracket. A string is stepped over, not decoded. */
  int endOfToken() throws IOException {
    if (_tokenIncomplete) {
      _skipString();
    }
    return _inputPtr;
  }

  /** Jackson calls this at the end of a text. */
  @Override
  public void close() {
    atEnd = true;
  }

  /** Keeps it for another text, if it has read this one to its end and so is in a known state. */
  void release() {
    if (atEnd && _parsingContext.inRoot() && bytesRead < LIFE_IN_BYTES) {
      IDLE.release(whileIdle);
    }
  }

  /** The next member's key, if it is in the table. */
  <K extends KnownKey> @Nullable K peekKnown(KeyTable<K> table) throws IOException {
    int start = keyStart();
    return start < 0 ? null : table.at(_inputBuffer, start);
  }

  /**
   * Moves straight to the value of such a member. Where anything is unusual it stays put and gives
   * null, so that Jackson reads the member and words every fault.
   */
  <K extends KnownKey> @Nullable K nextKnown(KeyTable<K> table, @Nullable K previous)
      throws IOException {
    int start = keyStart();
    K key = start < 0 ? null : table.at(_inputBuffer, start, previous);
    return key != null && enter(start + key.length + 1) ? key : null;
  }

  /** Moves to the next member's value and gives its key, or else to the object's end. */
  @Nullable String nextKey() throws IOException {
    return nextKey(true);
  }

  /** The same move, without making a string of the key. */
  void skipKey() throws IOException {
    String unused = nextKey(false);
  }

  private @Nullable String nextKey(boolean isWanted) throws IOException {
    int start = keyStart();
    if (start >= 0) {
      int end = Bytes.endOfPlain(_inputBuffer, start);
      if (end - start <= PLAIN_KEY_BYTES && isAt('"', end) && enter(end + 1)) {
        return isWanted ? key(start, end) : "";
      }
    } else if (_parsingContext.inObject() && leave('}', JsonToken.END_OBJECT)) {
      return null;
    }
    String key = nextFieldName();
    if (key != null) {
      nextToken();
    }
    return key;
  }

  /** Moves to the next value outside an object, or else to the end of the array or text. */
  @Nullable JsonToken nextItem() throws IOException {
    if (_parsingContext.inArray()) {
      return enterValue(entryStart()) || leave(']', JsonToken.END_ARRAY) ? _currToken : nextToken();
    }
    if (_parsingContext.inRoot() && _inputPtr == _inputEnd && !_tokenIncomplete) {
      atEnd = true;
      return _updateTokenToNull();
    }
    return _inputPtr == 0 && isAt('{', 0) && enterValue(0) ? _currToken : nextToken();
  }

  @Override
  protected void _skipString() throws IOException {
    _inputPtr = Bytes.endOfPlain(_inputBuffer, _inputPtr);
    if (isAt('"', _inputPtr)) {
      _inputPtr++;
      _tokenIncomplete = false;
    } else {
      super._skipString();
    }
  }

  @Override
  protected String _finishAndReturnString() throws IOException {
    int end = Bytes.endOfPlain(_inputBuffer, _inputPtr);
    if (!isAt('"', end)) {
      return super._finishAndReturnString();
    }
    String text = new String(_inputBuffer, _inputPtr, end - _inputPtr, ISO_8859_1);
    _inputPtr = end + 1;
    _textBuffer.resetWithString(text);
    return text;
  }

  /**
   * Keys that come again share one string. Jackson's own table would keep every key of a large map,
   * and takes longer to compile than a short run lasts.
   */
  private String key(int start, int end) {
    long sample = KnownKey.head(_inputBuffer, start) + 31L * (end - start) + _inputBuffer[end - 1];
    int place = KnownKey.hash(sample) & (recentKeys.length - 1);
    String key = recentKeys[place];
    if (key == null || !isSpeltAt(key, start, end)) {
      key = new String(_inputBuffer, start, end - start, ISO_8859_1);
      recentKeys[place] = key;
    }
    return key;
  }

  private boolean isSpeltAt(String key, int start, int end) {
    boolean same = key.length() == end - start;
    for (int index = 0; same && index < key.length(); index++) {
      same = key.charAt(index) == _inputBuffer[start + index];
    }
    return same;
  }

  private boolean isAt(char wanted, int at) {
    return at < _inputEnd && _inputBuffer[at] == wanted;
  }

  private boolean enter(int afterKey) throws IOException {
    return enterValue(after(':', afterKey));
  }

  private boolean enterValue(int at) throws IOException {
    if (at < 0 || !startsValue(_inputBuffer[at])) {
      return false;
    }
    _parsingContext.expectComma();
    startToken(at);
    _currToken = startValue(_inputBuffer[at]);
    return true;
  }

  private boolean leave(char bracket, JsonToken end) {
    if (!isAt(bracket, _inputPtr)) {
      return false;
    }
    startToken(_inputPtr);
    _parsingContext = _parsingContext.clearAndGetParent();
    _currToken = end;
    return true;
  }

  /** Lines and columns are not kept, since {@link ParseErrors} places a fault by its offset. */
  private void startToken(int at) {
    _numTypesValid = NR_UNKNOWN;
    _inputPtr = at + 1;
    _tokenInputTotal = _inputPtr;
  }

  private int keyStart() throws IOException {
    int at = entryStart();
    return (at >= 0 && at + 1 < _inputEnd && _inputEnd >= Long.BYTES && _inputBuffer[at] == '"')
        ? at + 1
        : -1;
  }

  /** The place of the next item or member; -1 if its comma is missing or the text ends. */
  private int entryStart() throws IOException {
    if (_tokenIncomplete) {
      _skipString();
    }
    _inputPtr = Bytes.endOfSpace(_inputBuffer, _inputPtr);
    return _parsingContext.getEntryCount() == 0 && _inputPtr < _inputEnd
        ? _inputPtr
        : after(',', _inputPtr);
  }

  /** The place of the byte after this separator and any white space; -1 if either is missing. */
  private int after(char separator, int at) {
    int next = isAt(separator, at) ? Bytes.endOfSpace(_inputBuffer, at + 1) : _inputEnd;
    return next < _inputEnd ? next : -1;
  }

  private static boolean startsValue(byte first) {
    return first == '"'
        || (first >= '0' && first <= '9')
        || first == '{'
        || first == '['
        || first == 'n'
        || first == 't'
        || first == 'f';
  }

  private JsonToken startValue(byte first) throws IOException {
    switch (first) {
      case '"' -> {
        _tokenIncomplete = true;
        return JsonToken.VALUE_STRING;
      }
      case '{' -> {
        createChildObjectContext(0, 0);
        return JsonToken.START_OBJECT;
      }
      case '[' -> {
        createChildArrayContext(0, 0);
        return JsonToken.START_ARRAY;
      }
      case 'n' -> {
        _matchNull();
        return JsonToken.VALUE_NULL;
      }
      case 't' -> {
        _matchTrue();
        return JsonToken.VALUE_TRUE;
      }
      case 'f' -> {
        _matchFalse();
        return JsonToken.VALUE_FALSE;
      }
      default -> {
        return _parseUnsignedNumber(first);
      }
    }
  }
}

package dev.tenon.server.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Finds where the members of an object start in its text, in constant memory. */
final class RootMembers {
  /** No request has more members than this. */
  private static final int MAX_MEMBERS = 32;

  /** A member, and the byte offset of its key. */
  record Member(String name, long key) {}

  private RootMembers() {}

  /** Those before the first fault. */
  static List<Member> of(InputStream json) {
    // A factory that was kept would keep the keys that it has read.
    JsonFactory factory =
        JsonFactory.builder().disable(JsonFactory.Feature.INTERN_FIELD_NAMES).build();
    List<Member> found = new ArrayList<>();
    try (JsonParser parser = factory.createParser(json)) {
      parser.nextToken();
      while (parser.nextToken() == JsonToken.FIELD_NAME && found.size() < MAX_MEMBERS) {
        found.add(new Member(parser.currentName(), parser.currentTokenLocation().getByteOffset()));
        parser.nextToken();
        parser.skipChildren();
      }
    } catch (IOException e) {
      // Parsing the text will say what is wrong.
    }
    return found;
  }
}

package dev.tenon.server.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.tenon.api.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where the members of an object lie in its text, found without building them.
 *
 * @param complete whether the text is one well-formed object, with no members but those found
 */
public record RootMembers(List<Member> found, boolean complete) {
  /** No request has more members than this. */
  private static final int MAX_MEMBERS = 32;

  /** The byte offsets of a member's key, and of its value's start and end if that is whole. */
  record Member(String name, long key, long from, long to) {}

  /**
   * The text of each member, or null for anything but a small, well-formed object in plain UTF-8. A
   * key that is repeated inside a member is noticed only when that member is parsed.
   */
  public static @Nullable Map<String, byte[]> split(byte[] json, Limits limits) {
    // Jackson gives no byte offsets in UTF-16 or UTF-32, which start with a mark or have a zero.
    if (json.length < 2 || json[0] <= 0 || json[1] == 0) {
      return null;
    }
    StreamReadConstraints constraints =
        StreamReadConstraints.builder()
            .maxNestingDepth(limits.depth())
            .maxNumberLength(limits.numberLength())
            .maxStringLength(limits.bytes())
            .build();
    RootMembers members = scan(constraints, true, factory -> factory.createParser(json));
    Map<String, byte[]> texts = new LinkedHashMap<>();
    for (Member each : members.found) {
      texts.put(each.name, Arrays.copyOfRange(json, (int) each.from, (int) each.to));
    }
    return members.complete && texts.size() == members.found.size() ? texts : null;
  }

  /** Finds where each member starts, in constant memory. The end of a string is not exact. */
  static RootMembers of(InputStream json) {
    return scan(StreamReadConstraints.defaults(), false, factory -> factory.createParser(json));
  }

  private interface Source {
    JsonParser open(JsonFactory factory) throws IOException;
  }

  private static RootMembers scan(
      StreamReadConstraints constraints, boolean withEnds, Source source) {
    // A factory that was kept would keep the keys that it has read.
    JsonFactory factory =
        JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(constraints)
            .build();
    List<Member> found = new ArrayList<>();
    try (JsonParser parser = source.open(factory)) {
      parser.nextToken();
      while (parser.nextToken() == JsonToken.FIELD_NAME && found.size() < MAX_MEMBERS) {
        Member member =
            new Member(parser.currentName(), parser.currentTokenLocation().getByteOffset(), 0, 0);
        found.add(member);
        parser.nextToken();
        long from = parser.currentTokenLocation().getByteOffset();
        parser.skipChildren();
        if (withEnds) {
          // Only this finds the end of a string, but it holds the string in memory.
          parser.finishToken();
        }
        long to = parser.currentLocation().getByteOffset();
        found.set(found.size() - 1, new Member(member.name, member.key, from, to));
      }
      return new RootMembers(
          found, parser.hasToken(JsonToken.END_OBJECT) && parser.nextToken() == null);
    } catch (IOException e) {
      // Parsing the text will say what is wrong.
      return new RootMembers(found, false);
    }
  }
}

package dev.tenon.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * Reads one YAML 1.2 document as JSON. With its aliases written out, it must keep JSON's limits.
 */
final class YamlReader {
  /** A value, with the characters and the levels of nesting that it has when written out. */
  record Node(JsonValue value, PositionTree positions, long size, int height) {}

  private final String file;
  private final Tenon tenon;
  private final boolean mayQuote;
  private final Map<Anchor, Node> anchors = new HashMap<>();
  private Iterator<Event> events = Collections.emptyIterator();
  private long size;

  /** The indexes of the code points that take two columns, as they do in JSON and in editors. */
  private int[] pairs = {};

  YamlReader(String file, Tenon tenon, boolean mayQuote) {
    this.file = file;
    this.tenon = tenon;
    this.mayQuote = mayQuote;
  }

  Node read(byte[] bytes) {
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      if (text.codePointCount(0, text.length()) < text.length()) {
        int[] points = text.codePoints().toArray();
        pairs = IntStream.range(0, points.length).filter(at -> points[at] > 0xFFFF).toArray();
      }
      // With a smaller buffer, a long scalar takes quadratic time.
      LoadSettings settings =
          LoadSettings.builder()
              .setBufferSize(text.length() + 2)
              .setCodePointLimit(Integer.MAX_VALUE)
              .build();
      events = new Parse(settings).parseString(text).iterator();
      return document();
    } catch (CharacterCodingException e) {
      throw InputException.of(e, file);
    } catch (MarkedYamlEngineException e) {
      String cause = mayQuote ? e.getProblem() : e.getContext();
      throw InputException.at(
          place(e.getProblemMark()),
          Code.INVALID_JSON,
          "not valid YAML" + (cause == null || cause.isEmpty() ? "" : ": " + cause));
    } catch (YamlEngineException e) {
      throw InputException.at(
          FilePosition.of(file),
          Code.INVALID_JSON,
          "not valid YAML: it has a control character, or an unknown version");
    }
  }

  private Node document() {
    events.next();
    Event start = events.next();
    if (start.getEventId() != Event.ID.DocumentStart) {
      throw invalid(start, "the file is empty");
    }
    Node root = node(events.next(), 0);
    events.next();
    Event end = events.next();
    if (end.getEventId() != Event.ID.StreamEnd) {
      throw invalid(end, "a second document starts here; give each its own file");
    }
    return root;
  }

  private Node node(Event event, int depth) {
    if (event instanceof AliasEvent alias) {
      Node known = anchors.get(alias.getAlias());
      if (known == null) {
        throw invalid(event, "this alias names no anchor that is complete before it");
      }
      count(event, known.size, depth + known.height);
      return startingAt(event, known);
    }
    Optional<Anchor> anchor = ((NodeEvent) event).getAnchor();
    anchor.ifPresent(anchors::remove);
    Node node =
        event instanceof ScalarEvent scalar
            ? scalar(scalar)
            : collection((CollectionStartEvent) event, depth + 1);
    anchor.ifPresent(name -> anchors.put(name, node));
    return node;
  }

  private Node scalar(ScalarEvent event) {
    int length = event.getValue().length() + 1;
    count(event, length, 0);
    try {
      JsonValue value = YamlScalars.read(event, tenon);
      return new Node(value, positionsAt(event, Map.of()), length, 0);
    } catch (TenonException e) {
      throw InputException.at(
          place(event.getStartMark()), e.problem().code(), e.problem().detail());
    }
  }

  private Node collection(CollectionStartEvent start, int depth) {
    boolean isMap = start.getEventId() == Event.ID.MappingStart;
    if (start
        .getTag()
        .filter(tag -> !tag.equals(YamlScalars.TAGS + (isMap ? "map" : "seq")))
        .isPresent()) {
      throw invalid(start, YamlScalars.UNKNOWN_TAG);
    }
    long before = size;
    count(start, 1, depth);
    Map<String, JsonValue> values = new LinkedHashMap<>();
    Map<String, PositionTree> parts = new HashMap<>();
    Set<String> written = new HashSet<>();
    int height = 0;
    for (Event event = events.next();
        !(event instanceof CollectionEndEvent);
        event = events.next()) {
      String key = isMap ? key(event) : String.valueOf(values.size());
      if (isMap && !written.add(key)) {
        throw invalid(event, "this key is repeated");
      }
      Node part = startingAt(event, node(isMap ? events.next() : event, depth));
      height = Math.max(height, part.height);
      if (isMap && key.equals("<<") && ((ScalarEvent) event).isPlain()) {
        merge(event, part.value, part.positions, values, parts);
      } else {
        values.put(key, part.value);
        parts.put(key, part.positions);
      }
    }
    JsonValue value = isMap ? JsonValues.object(values) : JsonValues.array(values.values());
    return new Node(value, positionsAt(start, parts), size - before, height + 1);
  }

  /** A key is its text, so {@code 200:} and {@code true:} name members. */
  private String key(Event event) {
    if (!(event instanceof ScalarEvent key)) {
      throw invalid(event, "a key must be text");
    }
    count(event, key.getValue().length(), 0);
    return key.getValue();
  }

  /** Merge keys are older than YAML 1.2, but taking one for an unknown keyword would drop rules. */
  private void merge(
      Event at,
      JsonValue source,
      PositionTree positions,
      Map<String, JsonValue> values,
      Map<String, PositionTree> parts) {
    if (source instanceof JsonArray list) {
      for (int index = 0; index < list.size(); index++) {
        merge(at, list.get(index), positions.nearest("/" + index), values, parts);
      }
    } else if (source instanceof JsonObject members) {
      members.forEach(values::putIfAbsent);
      positions.parts().forEach(parts::putIfAbsent);
    } else {
      throw invalid(at, "<< takes a mapping, or a list of them");
    }
  }

  private void count(Event at, long characters, int depth) {
    Limits limits = tenon.limits();
    size += characters;
    if (size > limits.bytes() || depth > limits.depth()) {
      throw InputException.at(
          place(at.getStartMark()),
          Code.LIMIT_EXCEEDED,
          depth > limits.depth()
              ? "values are nested deeper than the limit of " + limits.depth() + " levels"
              : "with its aliases written out, the text is larger than the limit of "
                  + limits.bytes()
                  + " bytes");
    }
  }

  private InputException invalid(Event at, String cause) {
    return InputException.at(place(at.getStartMark()), Code.INVALID_JSON, cause);
  }

  private FilePosition place(Optional<Mark> mark) {
    return mark.map(at -> new FilePosition(file, at.getLine() + 1L, column(at)))
        .orElse(FilePosition.of(file));
  }

  private PositionTree positionsAt(Event event, Map<String, PositionTree> parts) {
    Mark start = event.getStartMark().orElseThrow();
    return new PositionTree(start.getLine() + 1, column(start), parts);
  }

  private int column(Mark at) {
    int lineStart = at.getIndex() - at.getColumn();
    return at.getColumn() + 1 + pairsBefore(at.getIndex()) - pairsBefore(lineStart);
  }

  private int pairsBefore(int index) {
    int found = Arrays.binarySearch(pairs, index);
    return found < 0 ? -found - 1 : found;
  }

  private Node startingAt(Event event, Node node) {
    return new Node(node.value, positionsAt(event, node.positions.parts()), node.size, node.height);
  }
}

package dev.tenon.engine.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.spi.protocol.Event;
import jakarta.json.JsonString;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes server-sent events. The one that was just read is written as it came. */
final class EventWriter implements Consumer<Event> {
  private final OutputStream out;
  private @Nullable Event read;
  private byte[] linesRead = {};

  EventWriter(OutputStream out) {
    this.out = out;
  }

  void justRead(Event event, byte[] lines) {
    read = event;
    linesRead = lines;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Only the very event is known to be unchanged.
  public void accept(Event event) {
    if (event == read) {
      write(linesRead);
      return;
    }
    // In JSON text, CR and LF can only be white space, and the other line breaks, at which some
    // clients split too, only part of a string.
    String data =
        (event.data() instanceof JsonString text ? text.getString() : JsonWriter.text(event.data()))
            .replace('\n', ' ')
            .replace('\r', ' ')
            .replace("\u0085", "\\u0085")
            .replace("\u2028", "\\u2028")
            .replace("\u2029", "\\u2029");
    String name = event.name() == null ? "" : "event: " + event.name() + "\n";
    // No blank line follows bare JSON, so a client that overlooks it finds the stream unfinished.
    write((event.isFramed() ? name + "data: " + data + "\n" : data).getBytes(UTF_8));
  }

  void write(byte[] lines) {
    try {
      out.write(lines);
      out.write('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

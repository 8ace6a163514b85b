package dev.tenon.spi.protocol;

import jakarta.json.JsonObject;
import java.util.List;
import java.util.function.Consumer;

/**
 * Makes one stream for the client out of the streams of all attempts. Text and reasoning pass at
 * once. Calls, a structured answer's text and the closing events are held until {@link #finish}.
 */
public interface EventRelay {
  /** How far an attempt's stream has come. */
  enum State {
    /** If it ends now, it has broken off. */
    OPEN,
    /** The model has stopped, so there is an {@link #answer}. More events may still follow. */
    WHOLE,
    /** The upstream has sent an error, and that has been passed on. */
    FAILED
  }

  /** Takes the upstream's next event. Pass the event itself wherever nothing in it changes. */
  void accept(Event event, Consumer<Event> client);

  State state();

  /** This attempt's events, put together as the answer that is not streamed. */
  JsonObject answer();

  /** Drops what is held, because another attempt follows. */
  void restart(Consumer<Event> client);

  /**
   * Sends what was held, and closes the stream.
   *
   * @param answer {@link #answer}, with the usage of all attempts
   * @param deliveries one for each of its turns
   */
  void finish(JsonObject answer, List<Delivery> deliveries, Consumer<Event> client);

  /** Closes the stream with an error, whose body has the form of {@link Protocol#error}. */
  void fail(JsonObject error, Consumer<Event> client);
}

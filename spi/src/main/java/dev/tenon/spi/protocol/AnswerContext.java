package dev.tenon.spi.protocol;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.Optional;

/** What a {@link Protocol} may know of the exchange. Its values change from attempt to attempt. */
public interface AnswerContext {
  /** The path of the request. */
  String path();

  /** What {@link Protocol#keep} gave. */
  JsonObject kept();

  /** Whether a structured answer was asked for, so that a stream must hold the text. */
  boolean holdsText();

  /** The number of this attempt, from 1. */
  int attempt();

  /** Whether this attempt's request has turns that the client has not seen. */
  boolean hasAddedTurns();

  /** Reads JSON text so that it is written again as it stands; empty if it is no JSON. */
  Optional<JsonValue> parse(String json);

  /** Whether a call's arguments are an object that any server can read, if they are sent back. */
  boolean isReplayable(String arguments);
}

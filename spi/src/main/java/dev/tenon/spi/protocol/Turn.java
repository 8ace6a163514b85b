package dev.tenon.spi.protocol;

import java.util.List;

/**
 * What the model said.
 *
 * @param calls every call that needs a result from the client, in order
 * @param text the text that is the structured answer, if one was asked for
 */
public record Turn(List<Call> calls, String text, Ending ending) {
  public Turn {
    calls = List.copyOf(calls);
  }

  /** Why the model stopped. */
  public enum Ending {
    /** It had finished. */
    COMPLETE,
    /** The client is to let it go on, so its text is not yet the answer. */
    PAUSED,
    /** It was cut off, or refused. Its calls are withheld, and it is not asked again. */
    STOPPED,
    /** The vendor could not make a call of what it wrote. The same request is sent again. */
    UNUSABLE
  }
}

package dev.tenon.engine.exchange;

import dev.tenon.api.Exchange;
import dev.tenon.api.ExchangeException;
import dev.tenon.api.Limits;
import dev.tenon.engine.base.json.SourceReader;
import dev.tenon.engine.model.plugin.InstalledPlugin;
import dev.tenon.spi.protocol.Event;
import dev.tenon.spi.protocol.JsonParts;
import dev.tenon.spi.protocol.Protocol;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/** A read of the vendor's store, which is refused if it would hand back what was never decoded. */
record StoredExchange(InstalledPlugin<Protocol> plugin, Limits limits, EventReader reader)
    implements Exchange {
  @Override
  public void start(byte[] request, OutputStream toUpstream) {
    copy(request, toUpstream);
  }

  @Override
  public Next answer(byte[] answer, OutputStream toClient) {
    if (Failures.ofAnswer(
        () ->
            plugin.call(
                () ->
                    plugin
                        .plugin()
                        .holdsEncoded(
                            JsonParts.asObject(
                                SourceReader.read(answer, limits), "the answer"))))) {
      throw new ExchangeException(
          422,
          "stored_answer",
          "the vendor has stored calls or a structured answer in its own shape, and they cannot be decoded without their request; keep the answers that the gateway gave");
    }
    copy(answer, toClient);
    return Next.DONE;
  }

  /**
   * Only an answer that was made in the background is streamed again, and none of those is encoded.
   */
  @Override
  public void events(ByteBuffer bytes, OutputStream toClient) {
    Failures.ofAnswer(
        () -> {
          reader.read(bytes, wholeEvents(toClient));
          return true;
        });
  }

  /** A keep-alive may follow any write, so none ends within an event. */
  private static EventReader.Sink wholeEvents(OutputStream toClient) {
    return (event, lines) -> new EventWriter(toClient).write(lines);
  }

  @Override
  public boolean hasWholeAnswer() {
    return false;
  }

  @Override
  public Next endOfEvents(OutputStream toClient) {
    return Failures.ofAnswer(
        () -> {
          reader.end(wholeEvents(toClient));
          return Next.DONE;
        });
  }

  @Override
  public void askAgain(byte[] lastRequest, OutputStream toUpstream) {
    throw new IllegalStateException("no attempt was rejected");
  }

  @Override
  public void failEvents(ExchangeException failure, OutputStream toClient) {
    new EventWriter(toClient).accept(new Event("error", EngineGateway.error(plugin, failure)));
  }

  @Override
  public void failEvents(int status, byte[] upstreamError, OutputStream toClient) {
    throw new IllegalStateException("there is no later attempt");
  }

  @Override
  public Counts counts() {
    return new Counts(0, 0, 0);
  }

  private static void copy(byte[] bytes, OutputStream out) {
    try {
      out.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

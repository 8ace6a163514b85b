package dev.tenon.spi.protocol;

import java.util.List;

/**
 * What the model is told about a rejected turn.
 *
 * @param turn which of the answer's turns it is
 * @param results one for each of the turn's calls, the valid ones too
 * @param message what the user says if there are no calls, because the text was rejected
 */
public record Correction(int turn, List<String> results, String message) {
  public Correction {
    results = List.copyOf(results);
  }
}

package dev.tenon.cli.check;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Severity;
import dev.tenon.files.FilePosition;
import dev.tenon.files.InputException;
import jakarta.json.bind.annotation.JsonbPropertyOrder;

/** One thing that a check has to say about a file. Only an error fails the check. */
@JsonbPropertyOrder({"severity", "rule", "message", "place"})
public record Finding(Severity severity, String rule, String message, FilePosition place) {
  /** A file that cannot be used. Without a place of its own, it is put on the folder. */
  public static Finding of(InputException failure, Severity severity, String folder) {
    return new Finding(
        severity,
        JsonValues.word(failure.problem().code()),
        failure.problem().detail(),
        requireNonNullElse(failure.place(), FilePosition.of(folder)));
  }

  public Finding in(String file) {
    return new Finding(
        severity, rule, message, new FilePosition(file, place.line(), place.column()));
  }
}

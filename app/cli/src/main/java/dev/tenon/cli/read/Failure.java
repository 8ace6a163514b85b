package dev.tenon.cli.read;

import dev.tenon.api.Code;
import dev.tenon.api.Problem;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** Why a command cannot answer, and where the cause is. */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Problem problem;
  private final transient @Nullable Place place;

  public Failure(Problem problem, @Nullable Place place) {
    super(problem.detail());
    this.problem = problem;
    this.place = place;
  }

  public static Failure misuse(String detail) {
    return new Failure(new Problem(Code.INVALID_REQUEST, detail, null, null, null), null);
  }

  public static Failure at(Place place, Code code, String detail) {
    return new Failure(new Problem(code, detail, null, null, null), place);
  }

  /** Says in plain words what the system refused. */
  public static Failure of(IOException cause, @Nullable String file) {
    String named = file == null && cause instanceof FileSystemException on ? on.getFile() : file;
    Code code =
        cause instanceof CharacterCodingException ? Code.INVALID_JSON : Code.INVALID_REQUEST;
    return new Failure(
        new Problem(code, reason(cause), null, null, null), named == null ? null : Place.of(named));
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (cause instanceof CharacterCodingException) {
      return "the text is neither UTF-8 nor UTF-16 with a byte order mark; save it as UTF-8";
    }
    String reason = cause instanceof FileSystemException on ? on.getReason() : cause.getMessage();
    return reason == null ? "it cannot be read or written" : reason;
  }

  public Problem problem() {
    return problem;
  }

  public @Nullable Place place() {
    return place;
  }
}

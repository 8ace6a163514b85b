package dev.tenon.files;

import dev.tenon.api.Code;
import dev.tenon.api.Problem;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** An input cannot be used. The exception says why and, if a file is the cause, where. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Problem problem;
  private final transient @Nullable FilePosition place;

  public InputException(Problem problem, @Nullable FilePosition place) {
    super(problem.detail());
    this.problem = problem;
    this.place = place;
  }

  public static InputException misuse(String detail) {
    return new InputException(new Problem(Code.INVALID_REQUEST, detail, null, null, null), null);
  }

  /** A misuse that a whole file is the cause of. */
  public static InputException misuse(String file, String detail) {
    return at(FilePosition.of(file), Code.INVALID_REQUEST, detail);
  }

  public static InputException at(FilePosition place, Code code, String detail) {
    return new InputException(new Problem(code, detail, null, null, null), place);
  }

  /** Says in plain words what the system refused. */
  public static InputException of(IOException cause, @Nullable String file) {
    String named = file == null && cause instanceof FileSystemException on ? on.getFile() : file;
    Code code =
        cause instanceof CharacterCodingException ? Code.INVALID_JSON : Code.INVALID_REQUEST;
    return new InputException(
        new Problem(code, reason(cause), null, null, null),
        named == null ? null : FilePosition.of(named));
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

  public @Nullable FilePosition place() {
    return place;
  }
}

package dev.tenon.files;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Executable;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SignaturesTest {
  /** The installed jar renames its libraries, so a caller that names one would not link. */
  @Test
  void nameNoLibrary() {
    assertEquals(
        List.of(),
        Stream.of(InputFile.class, InputFile.Raw.class, ContractFile.class, ContractFiles.class)
            .flatMap(
                type ->
                    Stream.<Executable>concat(
                        Stream.of(type.getMethods()), Stream.of(type.getConstructors())))
            .map(Executable::toGenericString)
            .filter(Pattern.compile("\\b(org|com)\\.").asPredicate())
            .toList());
  }
}

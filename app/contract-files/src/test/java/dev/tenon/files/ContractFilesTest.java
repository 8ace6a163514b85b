package dev.tenon.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tenon.api.Tenon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContractFilesTest {
  private final Tenon tenon = Tenon.builder().build();

  @Test
  void readsAFolderAndLocatesEachFaultInItsOwnFile(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("order.yaml"), "name: order\nschema: {$ref: part.yaml}");
    Files.writeString(folder.resolve("part.yaml"), "type: string\nminLength: many");
    Files.writeString(folder.resolve("torn.json"), "{\n,");
    List<InputException> failures = new ArrayList<>();

    List<ContractFile> found = new ContractFiles(tenon, folder).all(List.of(""), failures::add);

    assertEquals(List.of("order.yaml"), found.stream().map(ContractFile::name).toList());
    assertEquals(
        List.of("torn.json:2:1"), failures.stream().map(each -> "" + each.place()).toList());
    assertEquals(
        new FilePosition("part.yaml", 2, 1),
        assertThrows(InputException.class, () -> found.get(0).admit(tenon)).place());
  }
}

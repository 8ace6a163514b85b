package dev.tenon.cli.read;

import dev.tenon.engine.json.JsonReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Reads contracts from files and folders. */
public final class Contracts {
  private final Inputs inputs;
  private final JsonReader reader;
  private final List<Document> offered;

  /** Takes the files of schemas that contracts refer to by their absolute {@code $id}. */
  public Contracts(Inputs inputs, JsonReader reader, List<String> resources) {
    this.inputs = inputs;
    this.reader = reader;
    this.offered =
        resources.stream()
            .map(name -> ContractFile.schemaOf(Document.read(inputs.one(name), reader)))
            .toList();
  }

  public ContractFile one(String name) {
    return read(inputs.one(name));
  }

  private ContractFile read(Input input) {
    return new ContractFile(Document.read(input, reader), offered, inputs, reader);
  }

  /** The contracts in these files and folders. A file that fails does not stop the others. */
  public List<ContractFile> all(List<String> names, Consumer<Failure> failures) {
    List<ContractFile> contracts = new ArrayList<>();
    for (String name : names) {
      Map<Input, ContractFile> read = new LinkedHashMap<>();
      Map<Input, Failure> failed = new LinkedHashMap<>();
      for (Input input : inputs.all(name, Set.of(Format.JSON, Format.YAML))) {
        try {
          read.put(input, read(input));
        } catch (Failure e) {
          failed.put(input, e);
        }
      }
      read.forEach(
          (input, contract) -> {
            if (!contract.isBare() || !isOnlyAPart(input, read)) {
              contracts.add(contract);
            }
          });
      failed.forEach(
          (input, failure) -> {
            if (!isOnlyAPart(input, read)) {
              failures.accept(failure);
            }
          });
    }
    return contracts;
  }

  /** Whether a contract of the same folder refers to the file, and the file does not refer back. */
  private static boolean isOnlyAPart(Input file, Map<Input, ContractFile> folder) {
    ContractFile own = folder.get(file);
    return folder.entrySet().stream()
        .anyMatch(
            other ->
                other.getValue().refersTo(file)
                    && (own == null
                        || !other.getValue().isBare()
                        || !own.refersTo(other.getKey())));
  }
}

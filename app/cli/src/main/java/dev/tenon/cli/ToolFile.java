package dev.tenon.cli;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.AdmittedTools;
import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.files.ContractFile;
import dev.tenon.files.FilePosition;
import dev.tenon.files.InputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file that holds one contract, or a list of tools. */
final class ToolFile {
  /** A tool, and what judges its calls. */
  record Chosen(ContractFile file, AdmittedContract admitted) {}

  private final CommandContext context;
  private final String name;
  private final List<InputException> failures = new ArrayList<>();
  private final List<FilePosition> cursors = new ArrayList<>();
  private final List<ContractFile> tools;

  ToolFile(CommandContext context, String name) {
    this.context = context;
    this.name = name.equals("-") ? "<stdin>" : name;
    this.tools = context.contracts.inFile(name, failures::add, cursors::add);
  }

  boolean isList() {
    return tools.size() != 1 || tools.get(0).isListed();
  }

  /** As {@link #byName()}, where a tool on another page must not seem to be missing. */
  Map<String, ContractFile> wholeList() {
    if (!cursors.isEmpty()) {
      throw InputException.at(
          cursors.get(0),
          Code.INVALID_REQUEST,
          "this is one page of a longer list; save all pages with tenon mcp --list, or use --tool");
    }
    return byName();
  }

  /** Every tool by its name. All must be readable, or one would seem to be missing. */
  Map<String, ContractFile> byName() {
    if (!failures.isEmpty()) {
      throw failures.get(0);
    }
    return byName(tools);
  }

  static Map<String, ContractFile> byName(List<ContractFile> tools) {
    Map<String, ContractFile> named = new LinkedHashMap<>();
    for (ContractFile tool : tools) {
      String own = tool.contract().name();
      if (named.put(own, tool) != null) {
        throw InputException.at(
            tool.place("/name"),
            Code.INVALID_REQUEST,
            "the list has two tools named " + JsonValues.quote(own));
      }
    }
    return named;
  }

  /** The tool of this name, or of this alias in the profile. Without a name, the only one. */
  Chosen choose(@Nullable String wanted, @Nullable String profile) {
    if (profile == null || !isList() || tools.isEmpty()) {
      ContractFile file = named(wanted);
      return new Chosen(
          file, file.admit(profile == null ? context.engineFor(List.of(file)) : context.engine()));
    }
    // A tool's alias depends on the others in its request.
    AdmittedTools set =
        context.engine().admitTools(tools.stream().map(ContractFile::value).toList());
    ContractFile file = named(wanted == null ? null : set.compile(profile).ownName(wanted));
    return new Chosen(
        file,
        set.find(file.contract().name(), profile).orElseGet(() -> file.admit(context.engine())));
  }

  /** The tool of this own name. Without a name, the only one. */
  ContractFile named(@Nullable String wanted) {
    Map<String, ContractFile> found =
        wanted == null
            ? byName()
            : byName(tools.stream().filter(each -> each.contract().name().equals(wanted)).toList());
    if (found.size() == 1) {
      return found.values().iterator().next();
    }
    String known = String.join(", ", byName().keySet());
    throw InputException.misuse(
        name,
        tools.isEmpty()
            ? "the list has no tools"
            : (wanted == null ? "name a tool with --tool" : "no tool has this name")
                + "; there are "
                + known);
  }
}

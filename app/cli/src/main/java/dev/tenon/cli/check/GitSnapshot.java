package dev.tenon.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.files.FileFormat;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * A folder as a commit has it, copied to a temporary folder. Git only reads objects for this, with
 * no shell, so the working tree and the index stay as they are, and no hook or filter runs.
 */
public final class GitSnapshot implements Closeable {
  private final Path scratch = Files.createTempDirectory("tenon-base");
  private final Path inRepository;
  private final String path;

  /** Takes the folder, or a file of tools, in the working tree. */
  public GitSnapshot(Path contracts) throws IOException {
    Path real = contracts.toRealPath();
    boolean isFolder = Files.isDirectory(real);
    this.inRepository = isFolder ? real : requireNonNull(real.getParent());
    this.path = isFolder ? "" : String.valueOf(real.getFileName());
  }

  /** The commit that a ref names, if it names one. */
  public Optional<String> commit(String ref) {
    try {
      return ref.startsWith("-")
          ? Optional.empty()
          : Optional.of(
                  text("rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}")
                      .strip())
              .filter(id -> id.matches("[0-9a-f]+"));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Makes the copy, and gives the place of the contracts in it. They may not exist there. */
  public Path copy(String commit) throws IOException {
    String prefix = text("rev-parse", "--show-prefix").replaceFirst("\n$", "") + path;
    List<String> files =
        Stream.of(text("ls-tree", "-r", "-z", "--name-only", "--full-tree", commit).split("\0", -1))
            .filter(name -> !name.isEmpty() && !name.contains("\n"))
            .toList();
    // The rest of the repository is needed only if a reference may lead there.
    if (extract(commit, files.stream().filter(name -> name.startsWith(prefix)).toList())
        || !path.isEmpty()) {
      boolean unused =
          extract(
              commit,
              files.stream()
                  .filter(
                      name ->
                          !name.startsWith(prefix)
                              && FileFormat.of(name)
                                  .filter(format -> format != FileFormat.NDJSON)
                                  .isPresent())
                  .toList());
    }
    return scratch.resolve("tree").resolve(prefix);
  }

  /** Says whether any of the files has a path that leads upwards. */
  private boolean extract(String commit, List<String> names) throws IOException {
    Path tree = scratch.resolve("tree");
    Files.write(
        scratch.resolve("in"),
        names.stream()
            .map(name -> commit + ":" + name + "\n")
            .collect(Collectors.joining())
            .getBytes(UTF_8));
    boolean leadsUp = false;
    try (InputStream objects =
        new BufferedInputStream(
            Files.newInputStream(
                git("cat-file", "--batch=%(objecttype) %(objectsize)", "--follow-symlinks")))) {
      for (String name : names) {
        String heading = line(objects);
        if (!heading.matches("[a-z]+ [0-9]{1,9}")) {
          if (FileFormat.of(name).isPresent()) {
            throw new IOException("git cannot read " + name + " in the base");
          }
          continue; // A submodule.
        }
        byte[] content =
            objects.readNBytes(Integer.parseInt(heading.substring(heading.indexOf(' ') + 1)));
        objects.skipNBytes(1);
        Path file = tree.resolve(name).normalize();
        if (heading.startsWith("blob ") && file.startsWith(tree)) {
          Files.createDirectories(requireNonNull(file.getParent()));
          Files.write(file, content);
          leadsUp |= new String(content, UTF_8).contains("..");
        }
      }
    }
    return leadsUp;
  }

  private static String line(InputStream in) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = in.read(); next != '\n' && next != -1; next = in.read()) {
      line.write(next);
    }
    return line.toString(UTF_8);
  }

  private String text(String... arguments) throws IOException {
    return new String(Files.readAllBytes(git(arguments)), UTF_8);
  }

  /** Gives the file that has the output. */
  private Path git(String... arguments) throws IOException {
    Path in = scratch.resolve("in");
    Path out = scratch.resolve("out");
    Path errors = scratch.resolve("errors");
    Process git =
        new ProcessBuilder(Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
            .directory(inRepository.toFile())
            .redirectInput(PathUtils.touch(in).toFile())
            .redirectOutput(out.toFile())
            .redirectError(errors.toFile())
            .start();
    if (git.onExit().join().exitValue() != 0) {
      throw new IOException(
          "git "
              + arguments[0]
              + " failed: "
              + new String(Files.readAllBytes(errors), UTF_8).strip());
    }
    return out;
  }

  @Override
  public void close() throws IOException {
    PathUtils.deleteDirectory(scratch);
  }
}

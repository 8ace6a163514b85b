package dev.tenon.maven;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.cli.Main;
import dev.tenon.cli.write.JsonFormat;
import dev.tenon.cli.write.Printer;
import dev.tenon.types.TypedContract;
import jakarta.json.JsonObject;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * What the goals share: the contracts of files and of Java types, and running a command on them.
 */
abstract class CommandMojo extends AbstractMojo {
  /** The folder of contract files. */
  @Parameter(property = "tenon.contracts", defaultValue = "${project.basedir}/src/main/contracts")
  File contracts = new File("");

  /** The names of the Java types that are contracts. */
  @Parameter List<String> types = List.of();

  /** The profiles to compile for, or to lint with. */
  @Parameter(property = "tenon.profiles")
  List<String> profiles = List.of();

  /** Gets {@code types.json}, which lists the types' contracts. */
  @Parameter(defaultValue = "${project.build.directory}/tenon", readonly = true)
  File work = new File("");

  @Parameter(defaultValue = "${project.compileClasspathElements}", readonly = true)
  List<String> classpath = List.of();

  @Parameter(defaultValue = "${session.executionRootDirectory}", readonly = true)
  File root = new File("");

  /** Writes the types' contracts as a list of tools, and gives its name if there are any. */
  final List<String> typeList() throws MojoExecutionException {
    if (types.isEmpty()) {
      return List.of();
    }
    try (URLClassLoader project = projectClasses()) {
      Tenon tenon = Tenon.builder().build();
      List<JsonObject> documents = new ArrayList<>();
      for (String type : types) {
        documents.add(TypedContract.of(tenon, project.loadClass(type)).document());
      }
      Path list = Files.createDirectories(work.toPath()).resolve("types.json");
      return List.of(
          Files.writeString(list, JsonFormat.pretty(JsonValues.array(documents))).toString());
    } catch (ClassNotFoundException e) {
      throw new MojoExecutionException("the project has no compiled type " + e.getMessage(), e);
    } catch (IOException | IllegalArgumentException | TenonException e) {
      throw new MojoExecutionException(
          "the types' contracts cannot be written: " + e.getMessage(), e);
    }
  }

  private URLClassLoader projectClasses() throws IOException {
    List<URL> places = new ArrayList<>();
    for (String element : classpath) {
      places.add(Path.of(element).toUri().toURL());
    }
    return new URLClassLoader(places.toArray(URL[]::new), getClass().getClassLoader());
  }

  /** The command's lines get no log prefix, since GitHub reads annotations at a line's start. */
  final void run(List<String> arguments) throws MojoFailureException {
    Printer printer = new Printer(System.out, System.err, false, System::nanoTime);
    if (Main.run(root.toPath(), printer, arguments) != 0) {
      throw new MojoFailureException("tenon " + arguments.get(0) + " failed; the causes are above");
    }
  }
}

package dev.tenon.maven;

import java.io.File;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Writes the contract files and the Java types in each profile's dialect. */
@Mojo(
    name = "compile",
    defaultPhase = LifecyclePhase.PROCESS_CLASSES,
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
public final class CompileMojo extends CommandMojo {
  /**
   * Gets {@code FILE.PROFILE.json} for each file, and the same under {@code types} for each type.
   */
  @Parameter(property = "tenon.output", defaultValue = "${project.build.outputDirectory}/tenon")
  File output = new File("");

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    if (profiles.isEmpty()) {
      throw new MojoFailureException("name at least one profile in <profiles>");
    }
    for (String list : typeList()) {
      compile(list, new File(output, "types"));
    }
    if (contracts.exists() || types.isEmpty()) {
      compile(contracts.getPath(), output);
    }
  }

  private void compile(String input, File folder) throws MojoFailureException {
    for (String profile : profiles) {
      run(List.of("compile", "--profile=" + profile, "--out-dir=" + folder, input));
    }
  }
}

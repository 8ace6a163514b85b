package dev.tenon.maven;

import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Says what registering the contract files, and then the Java types, would do, and lints them. */
@Mojo(
    name = "check",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
public final class CheckMojo extends CommandMojo {
  /** The folder or git ref that counts as registered. */
  @Parameter(property = "tenon.base")
  @Nullable String base;

  /** The server to take as the base. A token comes from TENON_TOKEN. */
  @Parameter(property = "tenon.registry")
  @Nullable String registry;

  /** The form of the findings: text, sarif or github. */
  @Parameter(property = "tenon.report", defaultValue = "text")
  String report = "text";

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    List<String> arguments = new ArrayList<>(List.of("check", "--report=" + report));
    if (base != null) {
      arguments.add("--base=" + base);
    }
    if (registry != null) {
      arguments.add("--registry=" + registry);
    }
    profiles.forEach(profile -> arguments.add("--profile=" + profile));
    // A base is compared with the folder, so only a check without one can do without it.
    if (contracts.exists() || types.isEmpty() || base != null) {
      arguments.add(contracts.getPath());
    }
    arguments.addAll(typeList());
    run(arguments);
  }
}

package dev.tenon.cli;

import dev.tenon.api.ProfileInfo;
import dev.tenon.api.Tenon;
import dev.tenon.api.ToolSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "List the vendor profiles, or the rules of one.")
final class ProfilesCommand extends BaseCommand {
  @Parameters(arity = "0..1", paramLabel = "ID", description = "A profile's id, or id@revision.")
  @Nullable String profile;

  @Override
  void run(CommandContext context) {
    Tenon tenon = context.engine();
    if (profile != null) {
      // For an unknown profile, this throws with a list of the known ones.
      ToolSet unused = tenon.compile(List.of(), profile);
    }
    List<ProfileInfo> chosen =
        tenon.profiles().stream()
            .filter(
                each ->
                    profile == null
                        || profile.equals(name(each))
                        || (each.latest() && profile.equals(each.id())))
            .toList();
    if (json) {
      context.report.answer(null, chosen);
      return;
    }
    for (ProfileInfo each : chosen) {
      context.printer.line(
          "%-32s  %-20s  documentation of %s%s%s"
              .formatted(
                  name(each),
                  each.vendor(),
                  each.docsRetrieved(),
                  each.stale() ? ", stale" : "",
                  each.latest() ? "" : ", superseded"));
      if (profile != null) {
        each.rules()
            .forEach(rule -> context.printer.line("  " + rule.id() + ": " + rule.statement()));
      }
    }
  }

  private static String name(ProfileInfo profile) {
    return profile.id() + "@" + profile.revision();
  }
}

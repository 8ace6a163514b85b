package dev.tenon.engine.plugin;

import dev.tenon.spi.LintRule;
import dev.tenon.spi.MigrationFunction;
import dev.tenon.spi.Plugin;
import dev.tenon.spi.RuleType;
import dev.tenon.spi.ToolForms;
import dev.tenon.spi.VendorProfile;
import java.util.List;

/** One of the interfaces that plugins implement, and what messages call it. */
record Role(Class<? extends Plugin> type, String noun) {
  static final Role TOOL_FORMS = new Role(ToolForms.class, "set of tool forms");
  static final List<Role> ALL =
      List.of(
          new Role(VendorProfile.class, "profile"),
          TOOL_FORMS,
          new Role(RuleType.class, "rule type"),
          new Role(LintRule.class, "lint rule"),
          new Role(MigrationFunction.class, "migration function"));
}

package dev.tenon.engine.model.plugin;

import dev.tenon.spi.ExpressionLanguage;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.MigrationFunction;
import dev.tenon.spi.Plugin;
import dev.tenon.spi.RuleType;
import dev.tenon.spi.ToolForms;
import dev.tenon.spi.VendorProfile;
import dev.tenon.spi.protocol.Protocol;
import java.util.List;

/** One of the interfaces that plugins implement, and what messages call it. */
record PluginRole(Class<? extends Plugin> type, String noun) {
  static final PluginRole TOOL_FORMS = new PluginRole(ToolForms.class, "set of tool forms");
  static final List<PluginRole> ALL =
      List.of(
          new PluginRole(VendorProfile.class, "profile"),
          TOOL_FORMS,
          new PluginRole(Protocol.class, "protocol"),
          new PluginRole(RuleType.class, "rule type"),
          new PluginRole(ExpressionLanguage.class, "expression language"),
          new PluginRole(LintRule.class, "lint rule"),
          new PluginRole(MigrationFunction.class, "migration function"));
}

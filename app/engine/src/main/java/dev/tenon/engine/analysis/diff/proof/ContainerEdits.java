package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.engine.model.schema.Schema;
import java.util.Set;

/** What a migration changes inside one object or array. */
public interface ContainerEdits {
  /** Whether the schema may judge the container otherwise afterwards. */
  boolean affect(Schema schema);

  /** The members that are named, in which or at which something changes. */
  Set<String> members();

  /** Whether a member may come or go. */
  boolean changeKeys();

  /** Whether every item or member may change, whatever its name. */
  boolean enterAll();
}

package dev.tenon.engine.model.schema;

import jakarta.json.JsonValue;

/** Checks schema text before the loader relies on its form. It refuses by throwing. */
public interface SchemaInspector {
  /** For text that is known to be well-formed. */
  SchemaInspector TRUSTING =
      new SchemaInspector() {
        @Override
        public void keyword(Dialect dialect, String keyword, JsonValue value, Location schema) {}

        @Override
        public void custom(String metaSchema, JsonValue schema, Location at) {}
      };

  /** Checks the value of one keyword that the dialect knows, but not the subschemas within it. */
  void keyword(Dialect dialect, String keyword, JsonValue value, Location schema);

  /** Checks a schema against the meta-schema of this URI, which is one of the resources. */
  void custom(String metaSchema, JsonValue schema, Location at);
}

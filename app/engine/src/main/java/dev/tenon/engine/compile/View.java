package dev.tenon.engine.compile;

import dev.tenon.engine.schema.Schema;
import dev.tenon.spi.SchemaView;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A plugin's view of a subschema. */
record View(Schema schema) implements SchemaView {
  @Override
  public String pointer() {
    return schema.location().toString();
  }

  @Override
  public JsonValue source() {
    return schema.source();
  }

  @Override
  public Set<String> types() {
    Set<String> types = new LinkedHashSet<>(schema.keywords().types().names());
    if (types.contains("number")) {
      types.add("integer");
    }
    return types;
  }

  @Override
  public Map<String, SchemaView> properties() {
    Map<String, SchemaView> views = new LinkedHashMap<>();
    schema
        .keywords()
        .objects()
        .properties()
        .forEach((name, member) -> views.put(name, new View(member)));
    return views;
  }

  @Override
  public Set<String> required() {
    return new LinkedHashSet<>(schema.keywords().objects().required());
  }

  @Override
  public List<SchemaView> inPlace() {
    return schema.keywords().inPlace().stream().<SchemaView>map(View::new).toList();
  }

  @Override
  public List<SchemaView> below() {
    return schema.keywords().below().stream().<SchemaView>map(View::new).toList();
  }
}

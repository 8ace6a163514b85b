package dev.tenon.engine.lower;

import dev.tenon.engine.json.Kind;
import dev.tenon.engine.schema.Schema;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A form that the vendor sees as an array. */
abstract sealed class ArrayForm extends Form permits ListForm, EntriesForm, MaybeForm {
  /** The slots of the first items, for a vendor that takes {@code prefixItems}. */
  final List<Slot> prefix = new ArrayList<>(0);

  /** The slot of all further items; null if there can be none. */
  @Nullable Slot items;

  final Map<String, JsonValue> constraints = new LinkedHashMap<>();

  ArrayForm(Set<Schema> atoms) {
    super(atoms);
  }

  final @Nullable Slot slot(int index) {
    return index < prefix.size() ? prefix.get(index) : items;
  }

  @Override
  final List<Slot> slots() {
    List<Slot> slots = new ArrayList<>(prefix);
    if (items != null) {
      slots.add(items);
    }
    return slots;
  }

  @Override
  final Kind wire() {
    return Kind.ARRAY;
  }

  @Override
  final boolean fits(JsonValue wire, Trip trip) {
    JsonArray array = wire.asJsonArray();
    for (int index = 0; index < array.size(); index++) {
      Slot slot = slot(index);
      if (slot == null || !slot.fits(array.get(index), trip)) {
        return false;
      }
    }
    return true;
  }
}

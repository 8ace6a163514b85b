package dev.tenon.engine.lower;

import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Gist;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Location;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Size;
import dev.tenon.engine.schema.Wording;
import dev.tenon.engine.shape.Descent;
import dev.tenon.engine.shape.Term;
import dev.tenon.engine.shape.Variant;
import dev.tenon.spi.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plans one variant of an array. */
final class ArrayPlanner {
  private final Planner planner;
  private final Variant variant;
  private final Set<Schema> atoms;
  private final Location at;
  private final Size size;
  private final int positions;

  ArrayPlanner(Planner planner, Variant variant, Set<Schema> atoms) {
    this.planner = planner;
    this.variant = variant;
    this.atoms = atoms;
    this.at = planner.placeOf(atoms);
    this.size = Constraints.size(atoms, atom -> atom.keywords().arrays().size());
    int longest = 0;
    for (Schema part : variant.parts()) {
      longest = Math.max(longest, part.keywords().arrays().prefix().size());
    }
    this.positions = (int) Math.min(longest, size.max());
  }

  Form form() {
    Form form = positions == 0 || planner.vendor.takes("prefixItems") ? list() : tuple();
    for (Schema atom : atoms) {
      Keywords.ArrayRules rules = atom.keywords().arrays();
      if (rules.unique()) {
        form.remarks.withheld(atom, "uniqueItems", "no item twice");
      }
      Keywords.Contains contains = rules.contains();
      if (contains != null) {
        form.remarks.withheld(
            atom,
            "contains",
            Wording.size(contains.count(), "item") + " must be " + Gist.exact(contains.schema()));
      }
    }
    return form;
  }

  private ListForm list() {
    ListForm form = new ListForm(atoms);
    Constraints constraints =
        new Constraints(planner.vendor, atoms, form.constraints, form.remarks);
    form.fillLater(
        () -> {
          form.prefix.addAll(firstItems());
          form.items = form.prefix.size() < positions ? null : furtherItems();
          if (form.items == null
              && size.max() > form.prefix.size()
              && !constraints.offer("maxItems", Trees.JSON.createValue(form.prefix.size()))) {
            form.remarks.tell("at most " + Wording.count(form.prefix.size(), "item"));
          }
          constraints.addSize(atom -> atom.keywords().arrays().size(), "Items", "Items", "item");
        });
    return form;
  }

  private TupleForm tuple() {
    TupleForm form = new TupleForm(atoms);
    form.remarks.reshaped(
        at, Trait.KEYWORDS, "a tuple travels as an object with a member for each position");
    form.fillLater(
        () -> {
          for (Slot slot : firstItems()) {
            if (form.positions.size() >= size.min()) {
              planner.makeOptional(slot);
            }
            form.positions.add(form.add(slot));
          }
          Slot further = form.positions.size() < positions ? null : furtherItems();
          if (further == null && form.positions.size() < size.min()) {
            form.remarks.relaxed(
                at,
                Trait.KEYWORDS,
                "the tuple has fewer positions than it needs items, so no such array will be accepted");
          } else if (further != null) {
            ListForm list = new ListForm(Set.of());
            list.items = further;
            new Constraints(planner.vendor, atoms, list.constraints, list.remarks)
                .addSize(
                    atom -> beyondPositions(atom.keywords().arrays().size()),
                    "Items",
                    "Items",
                    "item");
            form.more = form.add(new Slot("more_items", Term.ANY, at, Plan.of(list)));
          }
        });
    return form;
  }

  private Size beyondPositions(Size whole) {
    return new Size(
        Math.max(0, whole.min() - positions),
        whole.isBounded() ? whole.max() - positions : whole.max());
  }

  /** The slots of the positions, up to the first that can hold nothing. */
  private List<Slot> firstItems() {
    List<Slot> slots = new ArrayList<>();
    for (int index = 0; index < positions; index++) {
      Slot slot = item("item_" + (index + 1), index);
      if (slot.plan.branches.isEmpty()) {
        break;
      }
      slots.add(slot);
    }
    return slots;
  }

  private @Nullable Slot furtherItems() {
    Slot slot = size.max() > positions ? item("", Integer.MAX_VALUE) : null;
    return slot == null || slot.plan.branches.isEmpty() ? null : slot;
  }

  private Slot item(String name, int index) {
    return planner.child(
        name,
        variant,
        sound -> Descent.toItem(index, sound, planner.typing, planner.budget),
        Term.ANY,
        at);
  }
}

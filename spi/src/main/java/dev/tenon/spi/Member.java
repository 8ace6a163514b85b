package dev.tenon.spi;

import java.util.Set;

/**
 * A member that a model fills in.
 *
 * @param owner the schema whose {@code properties} declares it
 * @param description its own or, through references and unions, the nearest; empty if it has none
 * @param types the types that its author had in mind, without {@code null}. A number is one of
 *     {@code number} and {@code integer}.
 */
public record Member(
    String name, SchemaView schema, SchemaView owner, String description, Set<String> types) {
  public Member {
    types = Set.copyOf(types);
  }
}

package dev.tenon.server.registry;

import jakarta.json.bind.annotation.JsonbPropertyOrder;

/** How much an import added. What the registry held already is not counted. */
@JsonbPropertyOrder({"versions", "entries", "ids"})
public record Imported(int versions, int entries, int ids) {}

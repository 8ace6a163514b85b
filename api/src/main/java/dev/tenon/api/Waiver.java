package dev.tenon.api;

import jakarta.json.bind.annotation.JsonbPropertyOrder;

/** A lint finding that the author accepts: the rule's id, its place and why. */
@JsonbPropertyOrder({"rule", "pointer", "reason"})
public record Waiver(String rule, String pointer, String reason) {}

package dev.tenon.api;

/** A lint finding that the author accepts: the rule's id, its place and why. */
public record Waiver(String rule, String pointer, String reason) {}

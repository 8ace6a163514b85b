package dev.tenon.api;

import jakarta.json.JsonValue;

/** A schema that means the same wherever it is read: it states its dialect and its whole URI. */
public record IdentifiedSchema(String uri, JsonValue schema) {}

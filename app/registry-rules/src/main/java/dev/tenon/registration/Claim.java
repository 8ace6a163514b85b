package dev.tenon.registration;

/** An {@code $id}, and the version that brought it. */
public record Claim(String uri, String name, int version) {}

package dev.tenon.engine.versions.gate;

/**
 * Why a version may not follow another.
 *
 * @param remedy what the author can do instead of accepting it, as the start of a sentence
 */
record Objection(String fault, String remedy) {}

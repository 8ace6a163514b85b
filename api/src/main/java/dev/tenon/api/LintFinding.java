package dev.tenon.api;

import jakarta.json.JsonValue;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import org.jspecify.annotations.Nullable;

/**
 * One design mistake in a contract.
 *
 * @param pointer its place in the contract document. The schema is at {@code /schema}, whichever
 *     form the contract arrived in.
 * @param hint what to change
 * @param instance a generated value that shows the mistake, where the rule has one
 */
@JsonbPropertyOrder({"rule", "severity", "pointer", "message", "hint", "instance"})
public record LintFinding(
    String rule,
    Severity severity,
    String pointer,
    String message,
    String hint,
    @Nullable JsonValue instance) {}

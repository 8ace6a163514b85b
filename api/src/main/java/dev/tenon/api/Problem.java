package dev.tenon.api;

import jakarta.json.bind.annotation.JsonbPropertyOrder;
import org.jspecify.annotations.Nullable;

/**
 * Why a request cannot be answered. It holds nothing from an instance.
 *
 * @param pointer where the cause is in the contract as it was sent
 * @param line where the cause is in JSON text, from 1
 * @param column where the cause is in that line, from 1
 */
@JsonbPropertyOrder({"code", "detail", "pointer", "line", "column"})
public record Problem(
    Code code,
    String detail,
    @Nullable String pointer,
    @Nullable Integer line,
    @Nullable Integer column)
    implements ToolSet.Result, ToolSetReport.Result {}

package dev.tenon.api;

import jakarta.json.bind.annotation.JsonbPropertyOrder;
import java.time.LocalDate;

/**
 * Where a vendor's rule was found.
 *
 * @param date the day that the source bears or, if it bears none, the day on which it was read
 */
@JsonbPropertyOrder({"url", "title", "date"})
public record Source(String url, String title, LocalDate date) {}

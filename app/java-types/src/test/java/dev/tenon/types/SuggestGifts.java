package dev.tenon.types;

import jakarta.json.bind.annotation.JsonbProperty;
import jakarta.validation.constraints.Future;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

@Description("Suggests gifts from a budget and interests.")
public record SuggestGifts(
    @Description("In euros.") @JsonbProperty("max_budget") @Positive BigDecimal maxBudget,
    @Size(min = 1, max = 5) List<@NotBlank String> interests,
    Optional<@Future LocalDate> neededBy) {}

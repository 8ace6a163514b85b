package dev.tenon.spi;

import jakarta.json.spi.JsonProvider;
import org.jspecify.annotations.Nullable;

/**
 * What a profile is handed to tell a model why its answer was rejected.
 *
 * @param toolName the name under which the model knows the tool
 * @param text the errors in words, located in the shape that the model saw
 * @param callId the id of the tool call, if the caller gave it
 */
public record FeedbackContext(
    Revision revision, String toolName, String text, @Nullable String callId, JsonProvider json) {}

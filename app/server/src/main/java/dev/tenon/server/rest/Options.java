package dev.tenon.server.rest;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.MigrateOptions;
import dev.tenon.api.ValidateOptions;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.stream.Stream;

/** The options of validation and migration, which a body or a query may hold. */
final class Options {
  static final List<String> VALIDATE =
      List.of(
          "profile", "binding", "side", "feedback", "callId", "repair", "hostValues", "revealKeys");
  static final List<String> MIGRATE = List.of("from", "allowLoss", "revealKeys", "pointer");

  private Options() {}

  static ValidateOptions validate(Members request, HttpServletRequest http) {
    return new ValidateOptions(
        request.text("profile"),
        request.text("binding"),
        request.side(),
        request.flag("revealKeys"),
        request.flag("feedback"),
        request.flag("repair"),
        request.text("callId"),
        request.object("hostValues"),
        new RequestCaller(http));
  }

  static MigrateOptions migrate(Members request, HttpServletRequest http) {
    return new MigrateOptions(
        request.version("from"),
        request.flag("allowLoss"),
        request.flag("revealKeys"),
        new RequestCaller(http),
        requireNonNullElse(request.text("pointer"), ""));
  }

  /** Lists a body's own members, followed by these options. */
  static List<String> after(List<String> own, List<String> options) {
    return Stream.concat(own.stream(), options.stream()).toList();
  }
}

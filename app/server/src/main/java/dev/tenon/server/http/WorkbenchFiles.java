package dev.tenon.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.json.Json;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Serves the workbench: its page at the root, and its files, under a content security policy. */
@WebServlet(
    name = WorkbenchFiles.NAME,
    urlPatterns = {"", "/workbench/*", "/webjars/*"})
public class WorkbenchFiles extends HttpServlet {
  static final String NAME = "workbench";
  private static final long serialVersionUID = 1;

  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
          + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " require-trusted-types-for 'script'";

  /** No part of the path starts with a dot. Of a library only scripts and styles are served. */
  private static final Pattern FILE =
      Pattern.compile("/(?:workbench|webjars(?=.*\\.(?:js|css)$))(?:/\\w[\\w.-]*){1,6}\\.(\\w+)");

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html",
          "css", "text/css",
          "js", "text/javascript",
          "json", "application/json",
          "svg", "image/svg+xml");

  @Override
  protected void service(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    if (!List.of("GET", "HEAD").contains(request.getMethod())) {
      response.setHeader("Allow", "GET, HEAD");
      Responses.send(ProblemDocument.of(405), response);
      return;
    }
    String asked = request.getServletPath() + Objects.toString(request.getPathInfo(), "");
    String path = asked.equals("/") ? "/workbench/index.html" : asked;
    Matcher file = FILE.matcher(path);
    String type = file.matches() ? TYPES.get(file.group(1)) : null;
    try (InputStream content = type == null ? null : open(path)) {
      if (content == null) {
        Responses.send(ProblemDocument.of(404), response);
        return;
      }
      response.setContentType(type + ";charset=UTF-8");
      response.setHeader("Content-Security-Policy", POLICY);
      response.setHeader("X-Content-Type-Options", "nosniff");
      response.setHeader("Cache-Control", "no-cache");
      content.transferTo(response.getOutputStream());
    }
  }

  private @Nullable InputStream open(String path) {
    if (!path.equals("/workbench/examples.json")) {
      return getServletContext().getResourceAsStream(path);
    }
    List<String> names =
        getServletContext().getResourcePaths("/workbench/examples/").stream()
            .map(example -> example.substring(example.lastIndexOf('/') + 1))
            .sorted()
            .toList();
    return new ByteArrayInputStream(
        Json.createArrayBuilder(names).build().toString().getBytes(UTF_8));
  }
}

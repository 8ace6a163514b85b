package dev.tenon.server.http;

import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Objects;

/**
 * Serves the OpenAPI document and Swagger UI. An application server's own copies would be outside
 * the {@link EntryFilter}.
 */
@WebServlet(name = OpenApiFiles.NAME, urlPatterns = "/openapi/*")
public class OpenApiFiles extends HttpServlet {
  static final String NAME = "openapi";
  private static final long serialVersionUID = 1;

  private static final String POLICY =
      "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline';"
          + " base-uri 'none'; frame-ancestors 'none'";

  private record File(String path, String type) {}

  private static final File DOCUMENT = new File("/META-INF/openapi.json", "application/json");
  private static final Map<String, File> FILES =
      Map.of(
          "",
          DOCUMENT,
          "/",
          DOCUMENT,
          "/ui",
          new File("/WEB-INF/openapi/ui.html", "text/html"),
          "/ui.js",
          new File("/WEB-INF/openapi/ui.js", "text/javascript"));

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    String path = Objects.toString(request.getPathInfo(), "");
    if (path.equals("/ui/")) {
      response.sendRedirect("../ui");
      return;
    }
    File file = FILES.get(path);
    if (file == null) {
      Responses.send(ProblemDocument.of(404), response);
      return;
    }
    response.setContentType(file.type() + ";charset=UTF-8");
    response.setHeader("Content-Security-Policy", POLICY);
    try (InputStream content = getServletContext().getResourceAsStream(file.path())) {
      content.transferTo(response.getOutputStream());
    }
  }
}

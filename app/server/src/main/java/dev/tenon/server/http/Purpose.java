package dev.tenon.server.http;

import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/**
 * What a body is for, as far as its memory depends on that. It is known before the call is routed.
 */
record Purpose(Form form, boolean onlyValidates) {
  enum Form {
    /** A contract, or a request that holds contracts and perhaps an instance. */
    REQUEST,
    /** An instance of a registered contract. */
    INSTANCE,
    /** Instances, one on each line. */
    RECORDS,
    /** An export. */
    ARCHIVE
  }

  static Purpose of(HttpServletRequest request) {
    String path = request.getRequestURI();
    String type = request.getContentType();
    Form form;
    if (is(type, "application/x-ndjson")) {
      form = Form.RECORDS;
    } else if (is(type, "application/zip")) {
      form = Form.ARCHIVE;
    } else {
      boolean byName = request.getMethod().equals("POST") && path.contains("/versions/");
      form = byName ? Form.INSTANCE : Form.REQUEST;
    }
    return new Purpose(form, path.endsWith("/validate"));
  }

  private static boolean is(@Nullable String type, String wanted) {
    return type != null && type.regionMatches(true, 0, wanted, 0, wanted.length());
  }

  /** Whether it is read into memory as a whole. */
  boolean isOneText() {
    return form == Form.REQUEST || form == Form.INSTANCE;
  }

  boolean holdsContracts() {
    return form == Form.REQUEST;
  }
}

package dev.tenon.server.registry;

import dev.tenon.api.JsonValues;
import dev.tenon.registration.Claim;
import dev.tenon.registration.Entry;
import dev.tenon.registration.Index;
import dev.tenon.server.store.Tables;
import jakarta.json.JsonObjectBuilder;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;

/** Writes the registry as a ZIP of plain files. The same registry always gives the same files. */
final class Exporter {
  private Exporter() {}

  /** Gives the number of entries written. */
  static int write(Tables tables, OutputStream out) {
    List<Entry> entries = tables.entries();
    List<Claim> claims = tables.claims();
    List<JsonObjectBuilder> index = new ArrayList<>();
    index.add(Index.heading(entries.size(), claims.size()));
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      for (Entry entry : entries) {
        JsonObjectBuilder line = Index.line(entry);
        String file =
            "contracts/%s/version-%d/revision-%d.json"
                .formatted(Index.portable(entry.name()), entry.version(), entry.revision());
        index.add(entry.hasText() ? attach(zip, file, tables.text(entry)).addTo(line) : line);
      }
      for (Claim claim : claims) {
        byte[] schema = tables.schema(claim.uri()).orElseThrow();
        index.add(
            attach(zip, "ids/" + Index.portable(claim.uri()) + ".json", schema)
                .addTo(Index.line(claim)));
      }
      // Last, so that an export that broke off cannot be taken for a whole one.
      zip.putNextEntry(new ZipEntry(Index.FILE));
      for (JsonObjectBuilder line : index) {
        zip.write(JsonValues.bytes(line.build()));
        zip.write('\n');
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return entries.size();
  }

  private static Index.Attachment attach(ZipOutputStream zip, String file, byte[] content)
      throws IOException {
    zip.putNextEntry(new ZipEntry(file));
    zip.write(content);
    return new Index.Attachment(file, DigestUtils.sha256Hex(content));
  }
}

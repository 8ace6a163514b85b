package dev.tenon.api;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The texts of a stream's records, one at a time: {@link NdjsonLines} or {@link ArrayItems}. */
public interface RecordSource {
  /** The next record, or null at the end. */
  NdjsonLines.@Nullable Line next() throws IOException;
}

package dev.tenon.cli;

import dev.tenon.cli.write.Printer;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;

/** What a run gets from its process. Relative names start at the folder. */
record Host(Path folder, Map<String, String> environment, InputStream in, Printer printer) {}

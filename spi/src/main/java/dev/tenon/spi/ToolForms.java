package dev.tenon.spi;

import java.util.List;

/** Has the engine read a vendor's tool definitions wherever it takes a contract. */
public interface ToolForms extends Plugin {
  /** The forms, which are asked for once, at start-up. */
  List<ToolForm> toolForms();
}

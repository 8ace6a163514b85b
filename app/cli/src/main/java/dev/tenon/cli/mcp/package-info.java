/** Stands between an MCP client and a stdio server. */
@NullMarked
package dev.tenon.cli.mcp;

import org.jspecify.annotations.NullMarked;

/** The {@code mcp} profile, and {@code chatgpt-app}, whose tools are MCP tools with more rules. */
@NullMarked
package dev.tenon.profile.mcp;

import org.jspecify.annotations.NullMarked;

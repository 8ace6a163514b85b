/** Access checks, admission control and response writing, for every path in the WAR. */
@NullMarked
package dev.tenon.server.http;

import org.jspecify.annotations.NullMarked;

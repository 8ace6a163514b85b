/** What holds for every request to the WAR: who is served, and how answers are written. */
@NullMarked
package dev.tenon.server.http;

import org.jspecify.annotations.NullMarked;

/** The registry's tables, on embedded SQLite or on PostgreSQL. Rows are only ever added. */
@NullMarked
package dev.tenon.server.store;

import org.jspecify.annotations.NullMarked;

/** What callers of Tenon see. Start at {@link dev.tenon.api.Tenon}. */
@NullMarked
package dev.tenon.api;

import org.jspecify.annotations.NullMarked;

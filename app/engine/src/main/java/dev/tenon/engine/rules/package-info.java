/** What a schema cannot say: business rules, and the members that only the host may set. */
@NullMarked
package dev.tenon.engine.rules;

import org.jspecify.annotations.NullMarked;

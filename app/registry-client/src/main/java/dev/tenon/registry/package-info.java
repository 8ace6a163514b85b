/** Calls a Tenon server's registry over HTTP. Internal to the hosts. */
@NullMarked
package dev.tenon.registry;

import org.jspecify.annotations.NullMarked;

/** The registry: named contracts, their versions and their history. */
@NullMarked
package dev.tenon.server.registry;

import org.jspecify.annotations.NullMarked;

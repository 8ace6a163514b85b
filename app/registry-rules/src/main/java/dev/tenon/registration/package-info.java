/** The registry's rules, without its storage: the server and {@code tenon check} both use them. */
@NullMarked
package dev.tenon.registration;

import org.jspecify.annotations.NullMarked;

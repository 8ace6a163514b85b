/** The REST resources. They only translate: each operation is written once, in the engine. */
@NullMarked
package dev.tenon.server.rest;

import org.jspecify.annotations.NullMarked;

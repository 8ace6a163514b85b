/** Finds vendor profiles, checks them at start-up and keeps their faults from spreading. */
@NullMarked
package dev.tenon.engine.model.plugin;

import org.jspecify.annotations.NullMarked;

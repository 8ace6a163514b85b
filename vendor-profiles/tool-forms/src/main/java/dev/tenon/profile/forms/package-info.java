/** The tool forms that every engine reads. */
@NullMarked
package dev.tenon.profile.forms;

import org.jspecify.annotations.NullMarked;

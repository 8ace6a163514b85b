/** The tests that a vendor profile must pass. Start at {@link dev.tenon.testkit.ProfileSuite}. */
@NullMarked
package dev.tenon.testkit;

import org.jspecify.annotations.NullMarked;

/** What plugin authors implement. Start at {@link dev.tenon.spi.VendorProfile}. */
@NullMarked
package dev.tenon.spi;

import org.jspecify.annotations.NullMarked;

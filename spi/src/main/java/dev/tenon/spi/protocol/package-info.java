/**
 * What teaches the gateway a vendor's messages. Start at {@link dev.tenon.spi.protocol.Protocol}.
 */
@NullMarked
package dev.tenon.spi.protocol;

import org.jspecify.annotations.NullMarked;

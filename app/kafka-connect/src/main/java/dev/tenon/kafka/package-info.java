/** The Kafka Connect host. Start from {@link dev.tenon.kafka.ApplyContract}. */
@NullMarked
package dev.tenon.kafka;

import org.jspecify.annotations.NullMarked;

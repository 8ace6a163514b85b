/** The gateway's HTTP: it moves bytes between clients, upstreams and the engine's exchange. */
@NullMarked
package dev.tenon.server.gateway;

import org.jspecify.annotations.NullMarked;

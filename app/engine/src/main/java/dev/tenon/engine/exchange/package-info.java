/** The exchange with a model: compile the tools, encode the history, judge the calls, ask again. */
@NullMarked
package dev.tenon.engine.exchange;

import org.jspecify.annotations.NullMarked;

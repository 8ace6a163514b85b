/** The adapter for LangChain4j. */
@NullMarked
package dev.tenon.langchain4j;

import org.jspecify.annotations.NullMarked;

/**
 * Reads contracts and data from files, with the line and column of every value. Start from {@link
 * dev.tenon.files.ContractFiles}.
 */
@NullMarked
package dev.tenon.files;

import org.jspecify.annotations.NullMarked;

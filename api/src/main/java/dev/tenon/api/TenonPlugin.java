package dev.tenon.api;

/** A plugin, as callers see it. Its author implements an interface of {@code dev.tenon.spi}. */
public interface TenonPlugin {}

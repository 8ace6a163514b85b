package dev.tenon.server.rest;

import dev.tenon.server.http.CostClass;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Declares a route's cost class. Every resource method must have one. */
@Retention(RetentionPolicy.RUNTIME)
@interface Cost {
  CostClass value();
}

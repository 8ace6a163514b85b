package dev.tenon.server.rest;

import jakarta.ws.rs.ApplicationPath;
import jakarta.ws.rs.core.Application;
import org.eclipse.microprofile.auth.LoginConfig;

/** The root of the REST interface. */
@LoginConfig(authMethod = "MP-JWT", realmName = "Tenon")
@ApplicationPath("api/v1")
public class RestApplication extends Application {}

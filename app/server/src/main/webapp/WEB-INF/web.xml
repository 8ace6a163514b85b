<?xml version="1.0" encoding="UTF-8"?>
<web-app xmlns="https://jakarta.ee/xml/ns/jakartaee" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="https://jakarta.ee/xml/ns/jakartaee https://jakarta.ee/xml/ns/jakartaee/web-app_6_0.xsd"
         version="6.0">
  <display-name>Tenon</display-name>
  <default-context-path>/</default-context-path>

  <!-- No bean is scoped to a request or a session, so Weld need not set those scopes up for any path. -->
  <context-param>
    <param-name>org.jboss.weld.context.mapping</param-name>
    <param-value>none</param-value>
  </context-param>

  <!-- SDKs write a slash in a model's name as %2F. EntryFilter refuses such paths outside the gateway. -->
  <context-param>
    <param-name>SKIP_ENCODED_CHAR_VERIFICATION</param-name>
    <param-value>true</param-value>
  </context-param>

  <!-- No library has servlets or filters, so none is searched for them. -->
  <absolute-ordering/>

  <error-page>
    <location>/problem</location>
  </error-page>
</web-app>

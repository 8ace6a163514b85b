<?xml version="1.0" encoding="UTF-8"?>
<!-- What Tenon needs of Liberty. The integration tests run on this file too. -->
<server>
  <featureManager>
    <feature>servlet-6.0</feature>
    <feature>restfulWS-3.1</feature>
    <feature>cdi-4.0</feature>
    <feature>jsonb-3.0</feature>
    <feature>jsonp-2.1</feature>
    <feature>mpConfig-3.1</feature>
    <feature>mpHealth-4.0</feature>
  </featureManager>

  <variable name="tenon.port" defaultValue="9080"/>
  <httpEndpoint id="defaultHttpEndpoint" host="localhost" httpPort="${tenon.port}" httpsPort="-1"
                protocolVersion="http/1.1"/>

  <httpDispatcher enableWelcomePage="false"/>

  <!-- The port opens only when Tenon is ready. -->
  <webContainer deferServletLoad="false"/>
  <applicationManager autoExpand="true" startTimeout="5m"/>
</server>

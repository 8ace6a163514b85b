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
    <feature>mpJwt-2.1</feature>
    <feature>mpMetrics-5.1</feature>
  </featureManager>

  <variable name="tenon.host" defaultValue="localhost"/>
  <variable name="tenon.port" defaultValue="9080"/>
  <variable name="tenon.tls.port" defaultValue="-1"/>
  <httpEndpoint id="defaultHttpEndpoint" host="${tenon.host}" httpPort="${tenon.port}"
                httpsPort="${tenon.tls.port}" protocolVersion="http/1.1"/>

  <!-- Liberty verifies no token unless it has a key store. The JDK's spares it making one at each start. -->
  <variable name="tenon.tls.keystore" defaultValue="${java.home}/lib/security/cacerts"/>
  <variable name="tenon.tls.password" defaultValue="changeit"/>
  <keyStore id="defaultKeyStore" location="${tenon.tls.keystore}" password="${tenon.tls.password}" readOnly="true"/>
  <ssl id="defaultSSLConfig" trustDefaultCerts="true" sslProtocol="TLSv1.3,TLSv1.2"/>

  <!-- Each call shows its token: no cookie stands in for one. -->
  <webAppSecurity singleSignonEnabled="false"/>

  <!-- /metrics is Liberty's own, outside Tenon's access checks. It is closed unless only this machine is served. -->
  <variable name="tenon.metrics.closed" defaultValue="true"/>
  <mpMetrics authentication="${tenon.metrics.closed}"/>
  <variable name="mp.jwt.verify.issuer" defaultValue=""/>
  <include optional="true" location="${server.config.dir}/metrics-on-${tenon.host}${mp.jwt.verify.issuer}.xml"/>
  <!-- Tenon times its own calls, so Liberty need not. -->
  <monitor filter="JVM,ThreadPool"/>

  <!-- Slow senders and queued requests hold threads, and the pool would take seconds to grow. -->
  <executor coreThreads="160"/>

  <!-- No library has beans, and to search them all would slow each start. -->
  <cdi enableImplicitBeanArchives="false"/>

  <httpDispatcher enableWelcomePage="false"/>

  <!-- The port opens only when Tenon is ready. -->
  <webContainer deferServletLoad="false"/>
  <applicationManager autoExpand="true" startTimeout="5m"/>
</server>

<?xml version="1.0" encoding="UTF-8"?>
<arquillian xmlns="http://jboss.org/schema/arquillian">
  <container qualifier="liberty" default="true">
    <configuration>
      <property name="wlpHome">${it.liberty}</property>
      <property name="serverName">${it.server.name}</property>
      <property name="javaVmArguments">${it.jvm.options} -XX:+UseSerialGC</property>
      <property name="httpPort">${it.port}</property>
      <property name="serverStartTimeout">180</property>
      <property name="appDeployTimeout">180</property>
      <property name="appUndeployTimeout">60</property>
    </configuration>
  </container>
</arquillian>

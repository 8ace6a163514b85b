<?xml version="1.0" encoding="UTF-8"?>
<server description="Tenon">
  <include location="runtime.xml"/>

  <!-- This server exists only for Tenon, so it ends when Tenon cannot start. -->
  <variable name="tenon.exit.on.failure" value="true"/>

  <config updateTrigger="disabled"/>
  <applicationMonitor updateTrigger="mbean" dropinsEnabled="false"/>
  <webApplication id="tenon" location="tenon.war" contextRoot="/"/>
</server>

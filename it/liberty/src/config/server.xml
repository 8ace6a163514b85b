<?xml version="1.0" encoding="UTF-8"?>
<server description="Tenon's runtime, with no application: Arquillian deploys it">
  <include location="runtime.xml"/>
  <featureManager>
    <feature>localConnector-1.0</feature>
  </featureManager>
</server>

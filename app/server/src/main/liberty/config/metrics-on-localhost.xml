<?xml version="1.0" encoding="UTF-8"?>
<!-- runtime.xml finds this file only while TENON_HOST is localhost and no issuer is set. -->
<server>
  <variable name="tenon.metrics.closed" defaultValue="false"/>
</server>

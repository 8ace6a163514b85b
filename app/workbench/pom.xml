<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tenon</groupId>
    <artifactId>tenon</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tenon-workbench</artifactId>
  <description>The web page that the WAR serves at its root: static files only.</description>

  <properties>
    <codemirror.version>5.65.19</codemirror.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>codemirror</artifactId>
      <version>${codemirror.version}</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/web</directory>
        <targetPath>META-INF/resources/workbench</targetPath>
        <excludes>
          <exclude>index.html</exclude>
        </excludes>
      </resource>
      <!-- The page names the editor's version in its paths. -->
      <resource>
        <directory>src/main/web</directory>
        <targetPath>META-INF/resources/workbench</targetPath>
        <filtering>true</filtering>
        <includes>
          <include>index.html</include>
        </includes>
      </resource>
      <resource>
        <directory>../../examples/contracts</directory>
        <targetPath>META-INF/resources/workbench/examples</targetPath>
        <includes>
          <include>*.json</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>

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

  <artifactId>tenon-it-liberty</artifactId>
  <packaging>pom</packaging>
  <description>
    The parent of the modules that test the WAR. It unpacks Open Liberty once, and gives each a server with its own
    name, port and folder, so that they can run at the same time.
  </description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <server.module>${project.basedir}/../../app/server</server.module>
    <it.parent>${project.basedir}/../liberty</it.parent>
    <it.server.folder>${project.build.directory}/servers/${project.artifactId}</it.server.folder>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.jboss.arquillian</groupId>
        <artifactId>arquillian-bom</artifactId>
        <version>1.10.2.Final</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <!-- Each module depends on the WAR itself, so that Liberty is unpacked while the WAR is still being built. -->
  <dependencies>
    <dependency>
      <groupId>org.jboss.arquillian.junit5</groupId>
      <artifactId>arquillian-junit5-container</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.openliberty.arquillian</groupId>
      <artifactId>arquillian-liberty-managed-jakarta</artifactId>
      <version>2.1.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <testResources>
      <testResource>
        <directory>src/test/resources</directory>
      </testResource>
      <testResource>
        <directory>${it.parent}/src/resources</directory>
      </testResource>
      <testResource>
        <directory>${server.module}/src/main/liberty/config</directory>
        <excludes>
          <exclude>server.xml</exclude>
        </excludes>
        <targetPath>${it.server.folder}</targetPath>
      </testResource>
      <testResource>
        <directory>${it.parent}/src/config</directory>
        <targetPath>${it.server.folder}</targetPath>
      </testResource>
    </testResources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <groupId>io.openliberty.tools</groupId>
        <artifactId>liberty-maven-plugin</artifactId>
        <inherited>false</inherited>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>install-server</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <id>free-port</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>reserve-network-port</goal>
            </goals>
            <configuration>
              <portNames>
                <portName>it.port</portName>
              </portNames>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <redirectTestOutputToFile>true</redirectTestOutputToFile>
          <!-- The developer's own registry is no place for tests. -->
          <excludedEnvironmentVariables>TENON_DATABASE_URL</excludedEnvironmentVariables>
          <environmentVariables>
            <TENON_DATA>${project.build.directory}/data</TENON_DATA>
            <TENON_PORT>${it.port}</TENON_PORT>
            <WLP_USER_DIR>${project.build.directory}</WLP_USER_DIR>
          </environmentVariables>
          <systemPropertyVariables>
            <it.port>${it.port}</it.port>
            <it.liberty>${it.parent}/target/liberty/wlp</it.liberty>
            <it.jvm.options>${short.lived.jvm}</it.jvm.options>
            <!-- Arquillian refuses to start while any server of the same name is running. -->
            <it.server.name>${project.artifactId}</it.server.name>
            <it.server.folder>${it.server.folder}</it.server.folder>
            <it.server.target>${server.module}/target</it.server.target>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

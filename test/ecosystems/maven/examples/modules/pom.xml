<project>
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>example</groupId><artifactId>base</artifactId><version>1</version><relativePath/></parent>
  <artifactId>modules</artifactId>
  <packaging>pom</packaging>
  <modules><module>core</module><module>app</module></modules>
</project>

scenario: { directory: app }
manager: maven
steps:
  - install: mvn -B -N validate
  - build: mvn -B -pl app -am -DskipTests package
  - test: mvn -B -pl app -am test
notices: [downloads-while-building]
run:
  tools: [mvn, javac]
  mirror:
    variable: MAVEN_MIRROR_URL
    files:
      /example/base/1/base-1.pom: >-
        <project><modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>base</artifactId>
        <version>1</version><packaging>pom</packaging></project>
  verdict: passed
  proved: [install, build, test]
  connections: [install maven allowed]

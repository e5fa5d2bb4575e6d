manager: gradle
steps:
  - install: gradle dependencies
run:
  tools: [gradle, javac]
  mirror:
    variable: MAVEN_MIRROR_URL
    files:
      /example/tool/1/tool-1.pom: >-
        <project><modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>tool</artifactId>
        <version>1</version><packaging>pom</packaging></project>
  verdict: passed
  proved: [install]
  connections: [install maven allowed]

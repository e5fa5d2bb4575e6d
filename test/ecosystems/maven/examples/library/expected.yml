manager: maven
steps:
  - install: mvn -B dependency:resolve
  - build: mvn -B -DskipTests package
  - test: mvn -B test
notices: [downloads-while-building]
machine: { javac: javac 11.0.2, mvn: Apache Maven 3.9.9 }
toolchain:
  - maven.compiler.release in pom.xml asks for Java 17 or later, but this machine has 11.0.2.

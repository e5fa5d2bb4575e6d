scenario: { directory: app }
manager: gradle
steps:
  - install: ./gradlew -p app dependencies
  - build: ./gradlew -p app assemble
  - test: ./gradlew -p app test
notices: [wrapper-incomplete, downloads-while-building]
machine: { javac: javac 25.0.1 }
toolchain:
  - the toolchain in app/build.gradle.kts asks for Java 21, but this machine has 25.0.1.
  - Gradle 8.10 in gradle/wrapper/gradle-wrapper.properties asks for Java 8 to 23, but this machine has 25.0.1.
